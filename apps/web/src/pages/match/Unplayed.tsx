import type { TournamentTie } from '@lairlands/core';
import type { ViewerState } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { useSession } from '../../match/session/useSession.ts';
import { BackToTournament } from '../../match/TournamentLink.tsx';
import { DeadEnd } from '../../ui/DeadEnd.tsx';
import { Diorama, type Prop } from '../../ui/Diorama.tsx';
import styles from './Unplayed.module.css';

const WON = 'You win by forfeit';
const CHEER: readonly Prop[] = [['fighters/warrior-blue', 50, 98, 70, 'cheer']];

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
  if (viewer === came) return [WON, why];
  if (viewer === 'spectator') return ['Won by forfeit', `${why} ${players[came]?.name} wins.`];
  return ['You missed this match', 'You did not come and pick in time, so your rival wins.'];
}

/** A tournament's match that ended without being played out. */
export function Unplayed({ viewerState, tie }: { viewerState: ViewerState; tie: TournamentTie }): ReactNode {
  const [title, why] = wordsFor(viewerState);
  const { place } = useSession().mode;
  const stage = title === WON && { place, host: <Diorama props={CHEER} className={styles.walkover} /> };
  return (
    <DeadEnd title={title} wayOn={<BackToTournament tie={tie} />} {...stage}>
      {why}
    </DeadEnd>
  );
}
