import type { MatchView, Viewer } from '@lairlands/core';
import type { ViewerState } from '@lairlands/protocol';
import { type ReactNode, useEffect, useRef } from 'react';
import { Link, useLocation } from 'wouter';
import { useChallenges } from '../../api/friendQueries.ts';
import { matchPath } from '../../browser/addresses.ts';
import { MatchScreen } from '../../match/MatchScreen.tsx';
import { useSeated } from '../../match/session/useSession.ts';
import { MODE_TABLE } from '../../modes/modeTable.ts';
import { DeadEnd } from '../../ui/DeadEnd.tsx';
import { Invitation } from './Invitation.tsx';
import { Unplayed } from './Unplayed.tsx';

/** The open match, at whatever stage it is. `as` is the place that the address names. */
export function MatchPage({ as }: { as: Viewer | undefined }): ReactNode {
  const seated = useSeated();
  const { viewerState } = seated;
  const { view } = viewerState;
  const declined = useChallenges().declined.find(({ match }) => match === viewerState.match);
  const why = declined ? `${declined.rival} has declined your challenge.` : whyCalledOff(view);
  if (why && view.tournament) return <Unplayed viewerState={viewerState} tie={view.tournament} />;
  if (why) {
    const seek = MODE_TABLE[view.mode].seats > 1 && (
      <Link href={`/quick/${view.mode}`} className="button">
        Find a rival
      </Link>
    );
    return (
      <DeadEnd title={declined ? 'Declined' : 'Called off'} action={seek}>
        {why} The match counts for nobody.
      </DeadEnd>
    );
  }

  // An address that names no place at the table is an invitation, even to the host's own browser.
  if (view.phase === 'open' && viewerState.viewer !== as) return <Invitation {...seated} />;
  return (
    <>
      <MatchScreen />
      <FollowOn viewerState={viewerState} />
    </>
  );
}

function whyCalledOff({ outcome, players, mode, game, tournament }: MatchView): string | undefined {
  if (outcome?.reason === 'cancelled' && tournament) return 'Its tournament no longer needed it.';
  if (outcome?.reason === 'cancelled')
    return game ? 'A player aborted before their first order.' : 'A player cancelled before the start.';
  if (outcome?.reason !== 'expired') return undefined;
  return players.length < MODE_TABLE[mode].seats
    ? 'Nobody took this invite in time.'
    : 'A player did not pick in time.';
}

/** Leads spectators into the next match, and players into a rematch. */
export function FollowOn({ viewerState: { view, viewer } }: { viewerState: ViewerState }): ReactNode {
  const [, navigate] = useLocation();
  // Someone who opens an old match came to see that one, so only a link that appears later is followed.
  const nextAtFirst = useRef(view.next);
  useEffect(() => {
    const follows = viewer === 'spectator' || view.rematch === 'agreed';
    if (follows && view.next && !nextAtFirst.current) navigate(matchPath(view.next, viewer));
  }, [viewer, view.next, view.rematch, navigate]);
  return null;
}
