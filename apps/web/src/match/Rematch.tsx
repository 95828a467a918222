import type { Mode } from '@lairlands/core';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { matchPath } from '../addresses.ts';
import { Countdown } from '../time/Countdown.tsx';
import type { Seated } from './matchStore.ts';
import { send } from './send.ts';

/** Offers a rematch or answers an offer. Once both agree, `MatchPage` leads everyone there. */
export function Rematch<M extends Mode>({
  table,
  sight: { view, viewer, seats, away },
  busy,
}: Seated<M>): ReactNode {
  const { rematch, next, deadline, players } = view;
  const [withdrawn, setWithdrawn] = useState(false);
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

  const rival = players[1 - viewer]?.name;
  const offer = (): void => void send(() => table.send({ type: 'offerRematch' }));
  const decline = (): void => {
    setWithdrawn(rematch === viewer);
    void send(() => table.send({ type: 'declineRematch' }));
  };
  const left = deadline !== undefined && <Countdown until={deadline} />;
  const spent = players[viewer]?.offeredRematch;
  return (
    <div className="rematch row" role="status">
      {rematch === 'agreed' && <p className="waiting">Setting up the rematch</p>}
      {rematch === viewer && (
        <>
          <p>
            Waiting for {rival}
            {seats.length === 1 && 1 - viewer in away && ', who has left'} ({left})
          </p>
          <button type="button" className="button" onClick={decline}>
            Withdraw
          </button>
        </>
      )}
      {rematch === 1 - viewer && (
        <>
          <p>
            {rival} wants a rematch ({left})
          </p>
          <button type="button" className="button" onClick={decline}>
            Decline
          </button>
          <button type="button" className="button main" disabled={busy} onClick={offer}>
            Accept
          </button>
        </>
      )}
      {rematch === undefined && spent && (
        <p className="muted">
          {withdrawn ? 'You withdrew your offer.' : `${rival} did not take the rematch.`}
        </p>
      )}
      {rematch === undefined && !spent && (
        <button type="button" className="button main" disabled={busy} onClick={offer}>
          Rematch
        </button>
      )}
    </div>
  );
}
