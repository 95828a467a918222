import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useChallenges } from '../../api/friendQueries.ts';
import { useGuest } from '../../api/queries.ts';
import { matchPath } from '../../browser/addresses.ts';
import { Antechamber } from '../../match/Antechamber.tsx';
import type { Seated } from '../../match/ModeUi.ts';
import { GateLinks } from '../../ui/GateLinks.tsx';
import { TopBar } from '../../ui/TopBar.tsx';
import { DeclineButton } from './DeclineButton.tsx';

export function Invitation({ table, viewerState, busy, send }: Seated): ReactNode {
  const [, navigate] = useLocation();
  const [ownSeat] = viewerState.seats;
  const { rated } = viewerState.view;
  const guest = useGuest().data;
  const needsAccount = rated && guest && !guest.account;
  const challenged = useChallenges().received.some(({ match }) => match === viewerState.match);
  const join = async (): Promise<void> => {
    if (await send(() => table.join()))
      navigate(matchPath(viewerState.match, table.state.viewer), { replace: true });
  };
  const heading =
    ownSeat === undefined ? (
      <>
        <h1>{`${viewerState.view.players[0]?.name} challenges you`}</h1>
        {needsAccount && <p>This match is rated, so it takes an account. You will come back here.</p>}
      </>
    ) : (
      <>
        <h1>This is your own invite</h1>
        <p>
          {rated
            ? 'It is rated, so it waits for another account.'
            : 'Take the other seat in this tab to play both sides, or just watch.'}
        </p>
      </>
    );
  return (
    <Antechamber viewerState={viewerState} bar={<TopBar />} heading={heading} emptySeat="Your seat">
      <div className="row">
        {needsAccount && <GateLinks back={matchPath(viewerState.match)} />}
        {!needsAccount && !(rated && ownSeat !== undefined) && (
          <button type="button" className="button main" disabled={busy} onClick={join}>
            {ownSeat === undefined ? (challenged ? 'Accept' : 'Take the seat') : 'Take the other seat'}
          </button>
        )}
        {challenged ? (
          <DeclineButton match={viewerState.match} />
        ) : (
          <Link href={matchPath(viewerState.match, 'spectator')} className="button">
            Watch
          </Link>
        )}
        {ownSeat !== undefined && (
          <Link href={matchPath(viewerState.match, ownSeat)} className="button">
            Back to my seat
          </Link>
        )}
      </div>
      {ownSeat === undefined && 0 in viewerState.away && (
        <p className="absence panel">They are away from the table at the moment.</p>
      )}
    </Antechamber>
  );
}
