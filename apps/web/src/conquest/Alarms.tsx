import { capitalised } from '@lairlands/core';
import {
  type Conquest,
  citiesOf,
  enemyOf,
  incomeOf,
  isOccupied,
  lastTurnOf,
  narrate,
  SIDES,
  type Side,
  seatOf,
  shrinesOf,
  sideOf,
  TUNING,
  total,
} from '@lairlands/core/conquest';
import type { ReactNode } from 'react';
import type { Seated } from '../match/matchStore.ts';

import { chronicleOf } from './chronicleOf.ts';

const MOST_LOSSES = 3;

/** What must not be missed: a place about to fall, a side about to win. */
export function Alarms({
  sight: { view, viewer, chronicle },
  state,
}: Pick<Seated<'conquest'>, 'sight'> & { state: Conquest }): ReactNode {
  if (view.outcome) return null;
  const side = viewer === 'spectator' ? undefined : sideOf(viewer);
  // What the enemy took in its last turn, until the player's first order shows that they are back.
  const losses = (side && view.place?.order === 0 ? lastTurnOf(chronicleOf(chronicle), enemyOf(side)) : [])
    .filter((event) => event.type === 'cityTaken' || (event.type === 'killed' && event.unit.side === side))
    .slice(0, MOST_LOSSES)
    .map((event) => narrate(event, state, side))
    .join(' ');

  return (
    <>
      {SIDES.flatMap((side) => alarmsOf(state, side, seatOf(side) === viewer)).map((text) => (
        <p key={text} className="alarm panel" role="alert">
          {text}
        </p>
      ))}
      {losses && <p className="alarm panel">{losses}</p>}
    </>
  );
}

function alarmsOf(state: Conquest, side: Side, mine: boolean): string[] {
  const { capital, siege, glory } = state.sides[side];
  const alarms = [];
  if (isOccupied(state, capital, side)) {
    const turns = TUNING.siegeTurns - siege;
    const when = turns === 1 ? `when ${enemyOf(side)}’s next turn begins` : `in ${turns} turns`;
    alarms.push(
      `${mine ? 'Your' : `${capitalised(side)}’s`} capital is occupied. Unless it is freed, it falls ${when}.`,
    );
  }
  const seized = [...citiesOf(state, side), ...shrinesOf(state, side)].filter(
    (at) => at !== capital && isOccupied(state, at, side),
  );
  if (seized.length > 0) {
    const places = seized.map((at) => state.cities[at]?.name ?? `the shrine at ${at}`).join(' and ');
    alarms.push(
      `${mine ? 'You lose' : `${capitalised(side)} loses`} ${places} if still occupied when ${enemyOf(side)}’s next turn begins.`,
    );
  }
  if (glory + total(incomeOf(state, side).glory) >= state.gloryGoal) {
    alarms.push(
      `${mine ? 'You are' : `${capitalised(side)} is`} ${glory >= state.gloryGoal ? 'at' : 'one turn from'} ${state.gloryGoal} glory.`,
    );
  }
  return alarms;
}
