import type { TournamentTie } from '@lairlands/core';
import type { ViewerState } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { BackToTournament } from '../../match/TournamentLink.tsx';
import { DeadEnd } from '../../ui/DeadEnd.tsx';

function wordsFor({
  view: { outcome, players },
  viewer,
}: ViewerState): readonly [title: string, why: string] {
  if (outcome?.reason === 'cancelled')
    return [
      'Called off',
      'A player left the tournament, or the organiser ruled on this match. The tournament shows how it counts.',
    ];
  const came = players.findIndex(({ ready }) => ready);
  if (came < 0) return ['Nobody came', 'Neither player came and picked in time, so both forfeit.'];
  const why = `${players[1 - came]?.name} did not come and pick in time.`;
  if (viewer === came) return ['You win by forfeit', why];
  if (viewer === 'spectator') return ['Won by forfeit', `${why} ${players[came]?.name} wins.`];
  return ['You missed this match', 'You did not come and pick in time, so your rival wins.'];
}

/** A tournament's match that ended without being played out. */
export function Unplayed({ viewerState, tie }: { viewerState: ViewerState; tie: TournamentTie }): ReactNode {
  const [title, why] = wordsFor(viewerState);
  return (
    <DeadEnd title={title} wayOn={<BackToTournament tie={tie} />}>
      {why}
    </DeadEnd>
  );
}
