import { capitalised, spectatorDelay } from '@lairlands/core';
import { type Conquest, DELAY_ROUNDS, TUNING } from '@lairlands/core/conquest';
import type { Sight } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { useReplay } from '../../match/session/ReplayPlayer.ts';

export function TurnBadge({
  sight: { view, viewer },
  state,
}: {
  sight: Sight<'conquest'>;
  state: Conquest;
}): ReactNode {
  const whose = view.place ? 'Your' : `${capitalised(state.active)}’s`;
  const lookingBack = useReplay(({ at }) => at !== undefined);
  const late = viewer === 'spectator' && !lookingBack && !view.outcome && spectatorDelay(view) > 0;
  return (
    <>
      <span className="muted">
        Round {state.round} of {TUNING.lastRound}
        {late && `, ${DELAY_ROUNDS} behind the players`}
      </span>
      <h1
        key={state.active}
        className={`turn-badge ${view.outcome ? '' : state.active} ${view.place ? 'mine' : ''}`}
      >
        {view.outcome ? 'Match over' : `${whose} turn`}
      </h1>
    </>
  );
}
