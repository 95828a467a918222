import { capitalised, spectatorDelay } from '@lairlands/core';
import { type Conquest, rulesOf, seatOf } from '@lairlands/core/conquest';
import type { ViewerState } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useLookingBack } from '../../match/session/useSession.ts';
import styles from '../../match/TurnBadge.module.css';
import { useStirring } from './useStirring.ts';

export function TurnBadge({
  viewerState: { view, viewer },
  state,
}: {
  viewerState: ViewerState<'conquest'>;
  state: Conquest;
}): ReactNode {
  const lookingBack = useLookingBack();
  const whose = viewer === seatOf(state.active) && !lookingBack ? 'Your' : `${capitalised(state.active)}’s`;
  // The wilds stir in the position of a round's last turn, and an age dawns in that of the next round's first.
  const between = state.active === state.starter ? 'A new age' : 'Wilds’ turn';
  const title = useStirring(state) ? between : `${whose} turn`;
  const late = viewer === 'spectator' && !lookingBack && !view.outcome && spectatorDelay(view) > 0;
  return (
    <>
      <h1 key={title} className={clsx(styles.turnBadge, view.place && styles.mine)}>
        {view.outcome ? 'Match over' : title}
      </h1>
      <span>
        Round {state.round}
        <span className={styles.roundLimit}> of {rulesOf(state).lastRound}</span>
        {late && `, ${rulesOf(state).delayRounds} behind the players`}
      </span>
    </>
  );
}
