import type { TableListener } from '@lairlands/client';
import type { MatchEvent, Mode } from '@lairlands/core';
import { refuse } from '@lairlands/core';
import type { Answer, ViewerState } from '@lairlands/protocol';
import type { MatchTable } from './MatchTable.ts';

async function refused(): Promise<Answer<never>> {
  return refuse('matchOver');
}

/** A table with no server and no rules behind it. It shows what it is given, and refuses every command. */
export class MemoryTable<M extends Mode = Mode> implements MatchTable<M> {
  readonly offline: boolean;
  readonly join: MatchTable<M>['join'] = refused;
  readonly pick: MatchTable<M>['pick'] = refused;
  readonly order: MatchTable<M>['order'] = refused;
  readonly send: MatchTable<M>['send'] = refused;
  readonly say: MatchTable<M>['say'] = refused;
  readonly #listeners = new Set<TableListener<M>>();
  #state: ViewerState<M>;

  /** What `state` leaves out is as for a lone spectator. */
  constructor(
    state: Pick<ViewerState<M>, 'view'> & Partial<ViewerState<M>>,
    { offline = false }: { offline?: boolean } = {},
  ) {
    this.offline = offline;
    this.#state = {
      match: '',
      viewer: 'spectator',
      seats: [],
      seq: 0,
      chronicle: [],
      chat: [],
      now: 0,
      watching: 0,
      away: {},
      ...state,
    };
  }

  get state(): ViewerState<M> {
    return this.#state;
  }

  /** With no `events`, it is as if the whole state had been fetched afresh. */
  update(state: ViewerState<M>, events?: readonly MatchEvent<M>[]): void {
    this.#state = state;
    for (const listener of [...this.#listeners]) listener(state, events);
  }

  listen(listener: TableListener<M>): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  now(): number {
    return this.#state.now;
  }

  leave(): void {
    this.#listeners.clear();
  }
}
