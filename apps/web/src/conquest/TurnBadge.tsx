import { type Conquest, seatOf, TUNING } from '@lairlands/core/conquest';
import type { Sight } from '@lairlands/protocol';
import type { ReactNode } from 'react';

export function TurnBadge({
  sight: { view },
  state,
}: {
  sight: Sight<'conquest'>;
  state: Conquest;
}): ReactNode {
  const whose = view.place ? 'Your' : `${view.players[seatOf(state.active)]?.name}’s`;
  return (
    <>
      <span className="muted">
        Round {state.round} of {TUNING.lastRound}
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
