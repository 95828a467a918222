import { isBrisk, type Mode, SECOND, type Seat, TIMEOUTS_TO_FORFEIT, WAITS } from '@lairlands/core';
import type { ReactNode } from 'react';
import { Countdown } from '../time/Countdown.tsx';
import { useServerTime } from '../time/useServerTime.ts';
import type { Seated } from './matchStore.ts';
import { send } from './send.ts';

/** A reload is no absence worth telling of. */
const BLINK_MS = 2 * SECOND;

/** What a player must know of the match around the game: an offer, an absent rival, a forfeit that nears. */
export function TableNotices<M extends Mode>(seated: Seated<M>): ReactNode {
  const { table, sight } = seated;
  const { view, viewer, away } = sight;
  if (view.outcome || viewer === 'spectator') return null;
  const leftAt = sight.seats.length === 1 ? away[1 - viewer] : undefined;
  const timeouts = view.players[viewer]?.timeouts ?? 0;
  return (
    <>
      {timeouts > 0 && (
        <p className="alarm panel" role="alert">
          Your time ran out.{' '}
          {timeouts + 1 < TIMEOUTS_TO_FORFEIT
            ? `${TIMEOUTS_TO_FORFEIT - timeouts} more turns like that, and you lose.`
            : 'Once more, and you lose.'}
        </p>
      )}
      {leftAt !== undefined && <Absence {...seated} rival={1 - viewer} leftAt={leftAt} />}
      {view.drawOffer === 1 - viewer && (
        <div className="alarm panel row" role="alert">
          <p>Your rival offers a draw.</p>
          <div className="row">
            <button
              type="button"
              className="button"
              onClick={() => send(() => table.send({ type: 'offerDraw' }))}
            >
              Accept
            </button>
            <button
              type="button"
              className="button"
              onClick={() => send(() => table.send({ type: 'declineDraw' }))}
            >
              Decline
            </button>
          </div>
        </div>
      )}
    </>
  );
}

function Absence<M extends Mode>({
  table,
  sight: { view },
  rival,
  leftAt,
}: Seated<M> & { rival: Seat; leftAt: number }): ReactNode {
  const absent = useServerTime() - leftAt;
  if (absent < BLINK_MS) return null;
  const claimable = isBrisk(view) && view.phase === 'playing';
  const abandoning = view.phase === 'playing' && !view.clock && !view.place;
  return (
    <div className="absence panel row" role="status">
      <p>
        {view.players[rival]?.name} is away.{' '}
        {claimable && absent < WAITS.absence && (
          <>
            You can claim the win in <Countdown until={leftAt + WAITS.absence} />.
          </>
        )}
        {abandoning && view.deadline !== undefined && (
          <>
            You win if their turn is not over in <Countdown until={view.deadline} />.
          </>
        )}
      </p>
      {claimable && absent >= WAITS.absence && (
        <button
          type="button"
          className="button main"
          onClick={() => send(() => table.send({ type: 'claim' }))}
        >
          Claim the win
        </button>
      )}
    </div>
  );
}
