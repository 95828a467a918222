import type { MatchView, TableEvent } from '@lairlands/core';
import { type Duel, type DuelEvent, hasPool } from '@lairlands/core/duel';
import type { PoolDuel, PoolDuelEvent } from '@lairlands/core/duel/pool';
import type { ViewerState } from '@lairlands/protocol';

type Either = ViewerState<'duel'>;

/** A Duel that has begun, with only the position and the events of its own edition. */
type Narrowed<Position, Event> = Omit<Either, 'view' | 'chronicle'> & {
  readonly view: Omit<MatchView<'duel'>, 'game'> & { readonly game: Position };
  readonly chronicle: readonly (TableEvent | Event)[];
};

export type FirstState = Narrowed<Duel, DuelEvent>;
export type PoolState = Narrowed<PoolDuel, PoolDuelEvent>;

export function isFirstState(state: Either): state is FirstState {
  return state.view.game !== undefined && !hasPool(state.view);
}

export function isPoolState(state: Either): state is PoolState {
  return state.view.game !== undefined && hasPool(state.view);
}
