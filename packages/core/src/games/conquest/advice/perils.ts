import { citiesOf, shrinesOf } from '../economy/cities.ts';
import type { Coord } from '../map/coords.ts';
import { rulesOf } from '../rules/rulesets.ts';
import { type Conquest, enemyOf, type Side, seatOf } from '../state.ts';
import { verdict } from '../turns/endRound.ts';
import { isOccupied } from '../units/units.ts';
import { gloryAtStake, gloryCeiling, likelyCeiling } from './gloryCeiling.ts';

/** The end of a turn at which a round is judged. All but `ownNextTurn` come before the side can act again. */
export type Reckoning = 'ownTurn' | 'enemyTurn' | 'ownNextTurn';

/** What a side stands to lose. */
export type Peril = Readonly<
  /** The capital falls when that many more enemy turns have begun. */
  | { type: 'siege'; turnsLeft: number }
  | { type: 'seizure'; places: readonly Coord[] }
  /** The enemy may have as much as `most` glory by then, which would win. It is `remote` if the fog would have to hide a surprise. */
  | { type: 'glory' | 'roundLimit'; most: number; after: Reckoning; remote?: true }
>;

/** Worked out from the side's own view. It may warn of what fog only might hide, but leaves out no defeat. */
export function perilsOf(state: Conquest, side: Side): Peril[] {
  if (state.outcome) return [];
  const { capital, siege } = state.sides[side];
  const places = [...citiesOf(state, side), ...shrinesOf(state, side)].filter(
    (at) => at !== capital && isOccupied(state, at, side),
  );
  const perils: (Peril | false | undefined)[] = [
    isOccupied(state, capital, side) && { type: 'siege', turnsLeft: rulesOf(state).siegeTurns - siege },
    defeatOnGlory(state, side, likelyCeiling) ?? remoteDefeat(state, side),
    places.length > 0 && { type: 'seizure', places },
  ];
  return perils.flatMap((peril) => peril || []);
}

type GloryPeril = Extract<Peril, { most: number }>;

function remoteDefeat(state: Conquest, side: Side): GloryPeril | undefined {
  const peril = state.seenBy === side ? defeatOnGlory(state, side, gloryCeiling) : undefined;
  return peril && { ...peril, remote: true };
}

function defeatOnGlory(state: Conquest, side: Side, ceiling: typeof gloryCeiling): GloryPeril | undefined {
  const { round, sides, starter, active } = state;
  const enemy = enemyOf(side);
  const judge = (after: Reckoning, most: number, inRound: number): GloryPeril | undefined => {
    const outcome = verdict({
      ...state,
      round: inRound,
      sides: { ...sides, [enemy]: { ...sides[enemy], glory: most } },
    });
    if (outcome?.winner !== seatOf(enemy)) return undefined;
    // In the last round any lead wins, so the goal is beside the point.
    return { type: inRound >= rulesOf(state).lastRound ? 'roundLimit' : 'glory', most, after };
  };
  if (side === starter) return judge('enemyTurn', ceiling(state, side), round);
  if (active === enemy) return judge('ownNextTurn', ceiling(state, side), round);
  return (
    judge('ownTurn', sides[enemy].glory + gloryAtStake(state, side), round) ??
    (round < rulesOf(state).lastRound ? judge('ownNextTurn', ceiling(state, side), round + 1) : undefined)
  );
}
