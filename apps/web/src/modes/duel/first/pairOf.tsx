import type { Seat } from '@lairlands/core';
import { heroProfile } from '@lairlands/core/battle';
import { sideOf } from '@lairlands/core/conquest';
import { duellistAt } from '@lairlands/core/duel';
import { SeatName } from '../../../ui/PlayerName.tsx';
import type { Combatant, Pair } from '../../shared/battle/Combatant.ts';
import type { FirstState } from '../editions.ts';
import { leftSeat } from '../naming.ts';

export function pairOf(viewerState: FirstState): Pair {
  const duel = viewerState.view.game;
  const combatant = (seat: Seat): Combatant => {
    const duellist = duellistAt(duel, seat);
    const won = duellistAt(duel, 1 - seat).hp === 0 || viewerState.view.outcome?.winner === seat;
    return {
      ...duellist,
      who: seat,
      tint: sideOf(seat),
      profile: heroProfile(duellist.kind),
      player: <SeatName viewerState={viewerState} seat={seat} />,
      skillNote: duellist.healsLeft === undefined ? undefined : `${duellist.healsLeft} left`,
      fate: won ? 'won' : undefined,
    };
  };
  const left = leftSeat(viewerState);
  return [combatant(left), combatant(1 - left)];
}
