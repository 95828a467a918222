import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { matchPath } from '../../browser/addresses.ts';
import { Expiry } from '../../match/Expiry.tsx';
import type { Seated } from '../../match/ModeUi.ts';
import { Terms } from '../../match/Terms.tsx';
import { TopBar } from '../../ui/TopBar.tsx';

export function Invitation({ table, viewerState, busy, send }: Seated): ReactNode {
  const [, navigate] = useLocation();
  const [ownSeat] = viewerState.seats;
  const join = async (): Promise<void> => {
    if (await send(() => table.join()))
      navigate(matchPath(viewerState.match, table.state.viewer), { replace: true });
  };
  return (
    <>
      <TopBar />
      <main className="page narrow">
        <h1>
          {ownSeat === undefined
            ? `${viewerState.view.players[0]?.name} challenges you`
            : 'This is your own invite'}
        </h1>
        {ownSeat !== undefined && (
          <p className="muted">Take the other seat in this tab to play both sides, or just watch.</p>
        )}
        {ownSeat === undefined && 0 in viewerState.away && (
          <p className="absence panel">They are away from the table at the moment.</p>
        )}
        <Terms view={viewerState.view} />
        <Expiry view={viewerState.view} />
        <div className="row">
          <button type="button" className="button main" disabled={busy} onClick={join}>
            {ownSeat === undefined ? 'Take the seat' : 'Take the other seat'}
          </button>
          <Link href={matchPath(viewerState.match, 'spectator')} className="button">
            Watch
          </Link>
          {ownSeat !== undefined && (
            <Link href={matchPath(viewerState.match, ownSeat)} className="button">
              Back to my seat
            </Link>
          )}
        </div>
      </main>
    </>
  );
}
