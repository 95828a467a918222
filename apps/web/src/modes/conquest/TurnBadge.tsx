import { capitalised, spectatorDelay } from '@lairlands/core';
import { type Conquest, rulesOf } from '@lairlands/core/conquest';
import type { ViewerState } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useLookingBack } from '../../match/session/useSession.ts';
import styles from '../../match/TurnBadge.module.css';

export function TurnBadge({
  viewerState: { view, viewer },
  state,
}: {
  viewerState: ViewerState<'conquest'>;
  state: Conquest;
}): ReactNode {
  const whose = view.place ? 'Your' : `${capitalised(state.active)}’s`;
  const lookingBack = useLookingBack();
  const late = viewer === 'spectator' && !lookingBack && !view.outcome && spectatorDelay(view) > 0;
  return (
    <>
      <h1 key={state.active} className={clsx(styles.turnBadge, view.place && styles.mine)}>
        {view.outcome ? 'Match over' : `${whose} turn`}
      </h1>
      <span>
        Round {state.round}
        <span className={styles.roundLimit}> of {rulesOf(state).lastRound}</span>
        {late && `, ${rulesOf(state).delayRounds} behind the players`}
      </span>
    </>
  );
}
