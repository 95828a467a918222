import type { ReactNode } from 'react';
import type { Seated } from '../../match/ModeUi.ts';
import { WaitingRoom } from '../../match/WaitingRoom.tsx';
import { DuelPick } from './DuelPick.tsx';
import { isFirstState, isPoolState } from './editions.ts';
import { FirstScreen } from './first/FirstScreen.tsx';
import type { Coach } from './pool/Coach.ts';
import { PoolScreen } from './pool/PoolScreen.tsx';

/** A Duel of either edition, from the invite to its end. */
export function DuelScreen({ coach, ...seated }: Seated<'duel'> & { readonly coach?: Coach }): ReactNode {
  const { viewerState } = seated;
  const { view, viewer } = viewerState;
  if (isPoolState(viewerState)) return <PoolScreen {...seated} viewerState={viewerState} coach={coach} />;
  if (isFirstState(viewerState)) return <FirstScreen {...seated} viewerState={viewerState} />;
  if (view.phase === 'picking' && viewer !== 'spectator' && !view.players[viewer]?.ready)
    return <DuelPick {...seated} seat={viewer} />;
  return <WaitingRoom {...seated} />;
}
