import type { ReactNode } from 'react';
import type { Seated } from '../../match/ModeUi.ts';
import { WaitingRoom } from '../../match/WaitingRoom.tsx';
import { PickScreen } from './PickScreen.tsx';
import { TakingSeat } from './TakingSeat.tsx';
import { WarTable } from './WarTable.tsx';

export function ConquestScreen(seated: Seated<'conquest'>): ReactNode {
  const { view, viewer } = seated.viewerState;
  if (view.game) return <WarTable {...seated} state={view.game} />;
  if (view.phase === 'picking' && viewer !== 'spectator') {
    const pick = view.from?.picks[viewer];
    if (pick) return <TakingSeat {...seated} seat={viewer} pick={pick} />;
    if (!view.players[viewer]?.ready) return <PickScreen {...seated} seat={viewer} />;
  }
  return <WaitingRoom {...seated} />;
}
