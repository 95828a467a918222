import { isBrisk, type Mode, SECOND, TIMEOUTS_TO_FORFEIT, WAITS } from '@lairlands/core';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { ArmedButton } from '../ui/ArmedButton.tsx';
import type { Seated } from './ModeUi.ts';
import styles from './TableNotices.module.css';
import { Countdown } from './time/Countdown.tsx';
import { useServerTime } from './time/useServerTime.ts';

/** A reload is no absence worth telling of. */
const BLINK_MS = 2 * SECOND;

/** What a player must know of the match around the game: an offer, an absent rival, a forfeit that nears. */
export function TableNotices<M extends Mode>({
  newsClassName,
  instead,
  ...seated
}: Seated<M> & {
  newsClassName?: string;
  /** What the clock did for the player when their time last ran out, as a sentence. */
  instead?: string;
}): ReactNode {
  const { view, viewer, away, seats } = seated.viewerState;
  if (view.outcome || viewer === 'spectator') return null;
  const leftAt = seats.length === 1 ? away[1 - viewer] : undefined;
  const timeouts = view.players[viewer]?.timeouts ?? 0;
  return (
    <>
      {timeouts > 0 && (
        <div className={clsx(styles.notice, 'alarm panel')} role="alert">
          <p>
            Your time ran out. {instead}{' '}
            {timeouts + 1 < TIMEOUTS_TO_FORFEIT
              ? `${TIMEOUTS_TO_FORFEIT - timeouts} more turns like that, and you lose.`
              : 'Once more, and you lose.'}
          </p>
        </div>
      )}
      {/* What the rival sets off has a place kept for it, so that it moves no control. */}
      {!view.players.some(({ bot }) => bot) && (
        <div className={clsx(styles.rivalNews, newsClassName)}>
          {view.drawOffer === 1 - viewer ? (
            <DrawOffer {...seated} away={leftAt !== undefined} />
          ) : (
            leftAt !== undefined && <Absence {...seated} leftAt={leftAt} />
          )}
        </div>
      )}
    </>
  );
}

function DrawOffer<M extends Mode>({ table, send, away }: Seated<M> & { away: boolean }): ReactNode {
  return (
    <div className={clsx(styles.notice, 'alarm panel')} role="alert">
      <p>Your rival {away && 'is away, and '}offers a draw.</p>
      <ArmedButton className="button" onClick={() => send(() => table.send({ type: 'offerDraw' }))}>
        Accept
      </ArmedButton>
      <ArmedButton className="button" onClick={() => send(() => table.send({ type: 'declineDraw' }))}>
        Decline
      </ArmedButton>
    </div>
  );
}

function Absence<M extends Mode>({
  table,
  send,
  viewerState: { view },
  leftAt,
}: Seated<M> & { leftAt: number }): ReactNode {
  const absent = useServerTime() - leftAt;
  if (absent < BLINK_MS) return null;
  const claimable = isBrisk(view) && view.phase === 'playing';
  const abandoning = view.phase === 'playing' && !view.clock && !view.place;
  return (
    <div className={clsx(styles.notice, 'absence panel')} role="status">
      <p>
        Your rival is away.{' '}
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
        <ArmedButton className="button main" onClick={() => send(() => table.send({ type: 'claim' }))}>
          Claim the win
        </ArmedButton>
      )}
    </div>
  );
}
