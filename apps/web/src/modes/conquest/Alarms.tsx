import { DAY } from '@lairlands/core';
import { type Conquest, enemyOf, type Side } from '@lairlands/core/conquest';
import { describePeril, perilsOf } from '@lairlands/core/conquest/advice';
import { lastTurnOf, lossesOf, narrate } from '@lairlands/core/conquest/chronicle';
import { type ReactNode, useMemo } from 'react';
import type { Seated } from '../../match/ModeUi.ts';
import { Countdown } from '../../match/time/Countdown.tsx';
import { useServerTime } from '../../match/time/useServerTime.ts';
import { chronicleOf } from './chronicleOf.ts';
import { omensOf } from './court/omensOf.ts';
import { sidesFor } from './court/reader.ts';
import { isNews } from './isNews.ts';
import type { Command } from './useCommand.ts';
import { useLagging } from './useLagging.ts';

const MOST_LOSSES = 3;

/** What must not be missed: a place about to fall, a side that may win, the omens, and what the rival did. */
export function Alarms({
  viewerState: { view, chronicle },
  command: { present: state, side, myTurn, hasOrdered },
}: Pick<Seated<'conquest'>, 'viewerState'> & { command: Command }): ReactNode {
  const weighed = useLagging(state);
  const warnings = useMemo(() => warningsOf(weighed, side), [weighed, side]);
  const omens = useMemo(() => omensOf({ state: weighed, reader: side }), [weighed, side]);
  // Until an order given by hand shows that the player is back.
  const returning = myTurn && !hasOrdered;
  const losses = useMemo(
    () => (side && returning ? lossesOf(chronicleOf(chronicle), side) : []),
    [side, returning, chronicle],
  );
  const advances = useMemo(
    () =>
      side && returning
        ? lastTurnOf(chronicleOf(chronicle), enemyOf(side)).filter(
            ({ type }) => type === 'learned' || type === 'decreed',
          )
        : [],
    [side, returning, chronicle],
  );
  if (view.outcome) return null;
  const untold = losses.length - MOST_LOSSES;

  return (
    <>
      {warnings.map(({ text, remote, welcome }) => (
        <p
          key={text}
          className={remote ? 'panel glass muted' : welcome ? 'absence panel' : 'alarm panel'}
          role={remote ? undefined : 'alert'}
        >
          {text}
        </p>
      ))}
      {omens.map(({ text, grave }) => (
        <p key={text} className={grave ? 'alarm panel' : 'absence panel'} role={grave ? 'alert' : 'status'}>
          {text}
        </p>
      ))}
      {myTurn && !view.clock && view.deadline !== undefined && <LastDay deadline={view.deadline} />}
      {losses.length > 0 && (
        <p className="alarm panel">
          {[
            ...losses.slice(0, MOST_LOSSES).map((event) => narrate(event, state, side)),
            ...(untold > 0 ? [`The chronicle has ${untold} more.`] : []),
          ].join(' ')}
        </p>
      )}
      {advances.length > 0 && (
        <p className="panel glass">{advances.map((event) => narrate(event, state, side)).join(' ')}</p>
      )}
    </>
  );
}

function warningsOf(
  state: Conquest,
  reader: Side | undefined,
): { text: string; remote: boolean; welcome: boolean }[] {
  return sidesFor(reader).flatMap((side) =>
    perilsOf(state, side)
      .filter((peril) => isNews(state, side, peril))
      .map((peril) => ({
        text: describePeril(peril, state, side, reader),
        remote: 'remote' in peril && peril.remote === true,
        welcome: reader !== undefined && side !== reader,
      })),
  );
}

/** A turn with no clock still has an end, which nothing else shows to the one on turn. */
function LastDay({ deadline }: { deadline: number }): ReactNode {
  return (
    deadline - useServerTime() < DAY && (
      <p className="alarm panel" role="alert">
        You lose if this turn is not over in <Countdown until={deadline} />.
      </p>
    )
  );
}
