import type { Mode, Seat } from '@lairlands/core';
import type { ViewerState } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { matchPath } from '../browser/addresses.ts';
import { ArmedButton } from '../ui/ArmedButton.tsx';
import type { Seated } from './ModeUi.ts';
import styles from './Rematch.module.css';
import { BackToTournament } from './TournamentLink.tsx';
import { Countdown } from './time/Countdown.tsx';

/** Offers a rematch or answers an offer. Once both agree, `MatchPage` leads everyone there. */
export function Rematch<M extends Mode>({ table, viewerState, busy, send }: Seated<M>): ReactNode {
  const { view, viewer } = viewerState;
  const { rematch, next, deadline, players, tournament } = view;
  if (tournament) return <BackToTournament tie={tournament} />;
  if (next) {
    const seat = rematch === 'agreed' ? viewer : 'spectator';
    return (
      <Link href={matchPath(next, seat)} className="button main">
        {rematch === 'agreed' ? 'Go to the rematch' : 'The next match'}
      </Link>
    );
  }
  if (viewer === 'spectator')
    return (
      rematch !== undefined && <p className="muted">A rematch is on offer. Stay, and you will follow.</p>
    );

  const offered = rematch === 1 - viewer;
  const spent = players[viewer]?.offeredRematch && !offered;
  // Each part keeps its place, and Accept takes that of Rematch, which means the same.
  return (
    <div className={styles.rematch}>
      <ArmedButton
        className="button main"
        disabled={busy || spent || rematch === 'agreed'}
        onClick={() => send(() => table.send({ type: 'offerRematch' }))}
      >
        {offered ? 'Accept' : 'Rematch'}
      </ArmedButton>
      {typeof rematch === 'number' && (
        <ArmedButton
          key={rematch}
          className="link"
          onClick={() => send(() => table.send({ type: 'declineRematch' }))}
        >
          {offered ? 'Decline' : 'Withdraw'}
        </ArmedButton>
      )}
      <p role="status">
        {describeOffer(viewerState, viewer)} {deadline !== undefined && <Countdown until={deadline} />}
      </p>
    </div>
  );
}

function describeOffer(
  { view: { rematch, players }, seats, away }: ViewerState,
  seat: Seat,
): string | undefined {
  const rival = 1 - seat;
  if (rematch === 'agreed') return 'Setting up the rematch…';
  if (rematch === rival) return 'Your rival wants a rematch.';
  if (rematch === seat)
    return seats.length === 1 && rival in away
      ? 'Waiting, but your rival has left.'
      : 'Waiting for your rival.';
  if (players[seat]?.withdrewRematch) return 'You withdrew your offer.';
  if (players[seat]?.offeredRematch) return 'Your rival did not take the rematch.';
  return players[rival]?.withdrewRematch && 'Your rival withdrew their offer.';
}
