import { tidyCode } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { MatchScreen } from '../../match/MatchScreen.tsx';
import { SessionContext, useSeated } from '../../match/session/useSession.ts';
import { FollowOn } from '../match/MatchPage.tsx';
import { useServerSession } from '../match/useServerSession.ts';
import { OffAir } from './OffAir.tsx';

/** One match for streamers, and then its rematches. Whatever the address says, it looks from the spectators' place. */
export function BareMatch(): ReactNode {
  const opened = useServerSession(tidyCode(useParams().code ?? ''), 'spectator');
  if (!opened) return null;
  if (!opened.ok) return <OffAir title="Nothing to show">{opened.message}</OffAir>;
  return (
    <SessionContext value={opened.session}>
      <Followed />
    </SessionContext>
  );
}

function Followed(): ReactNode {
  const { viewerState } = useSeated();
  const { game, outcome } = viewerState.view;
  return (
    <>
      {outcome && !game ? <OffAir title="Called off">The match did not begin.</OffAir> : <MatchScreen />}
      <FollowOn viewerState={viewerState} />
    </>
  );
}
