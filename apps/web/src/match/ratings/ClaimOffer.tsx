import type { ViewerState } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useGuest } from '../../api/queries.ts';
import { gatePath, matchPath } from '../../browser/addresses.ts';

/** Tells a guest who has just played a person what a handle is for. A tournament has a next round to get to. */
export function ClaimOffer({
  viewerState: { match, view, viewer, seats },
}: {
  viewerState: ViewerState;
}): ReactNode {
  const guest = useGuest().data;
  const metPerson = viewer !== 'spectator' && seats.length === 1 && view.players.every(({ bot }) => !bot);
  if (!guest || guest.account || !metPerson || view.tournament) return null;
  return (
    <p className="muted">
      <Link href={gatePath('account', matchPath(match, viewer))}>Claim a handle</Link> to play for a rating.
    </p>
  );
}
