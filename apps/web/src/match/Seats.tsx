import type { Seat } from '@lairlands/core';
import type { ViewerState } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { type Corner, Matchup } from '../ui/Matchup.tsx';
import { SeatName } from '../ui/PlayerName.tsx';
import { SeatRating } from './ratings/SeatRating.tsx';

/** Stands for a player whose hero is not known. */
const STAND_IN = 'warrior';

/** The two seats of a match that has not begun for this viewer. `empty` names one that nobody has taken. */
export function Seats({
  viewerState,
  empty = 'An empty seat',
}: {
  viewerState: ViewerState;
  empty?: ReactNode;
}): ReactNode {
  const { players, phase, rated } = viewerState.view;
  const cornerOf = (seat: Seat): Corner => {
    const player = players[seat];
    if (!player) return { hero: STAND_IN, unknown: true, name: empty };
    return {
      hero: player.pick?.hero ?? STAND_IN,
      unknown: phase !== 'open' && !player.pick,
      name: <SeatName viewerState={viewerState} seat={seat} />,
      rating: rated && <SeatRating viewerState={viewerState} seat={seat} />,
      note: phase === 'picking' ? (player.ready ? 'Ready' : 'Choosing') : undefined,
    };
  };
  return <Matchup corners={[cornerOf(0), cornerOf(1)]} />;
}
