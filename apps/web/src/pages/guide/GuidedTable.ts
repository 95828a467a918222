import type { TableListener } from '@lairlands/client';
import {
  advance,
  type Command,
  type Match,
  MatchHistory,
  type Modes,
  openMatch,
  refuse,
  type Seat,
} from '@lairlands/core';
import { guidedStart } from '@lairlands/core/conquest';
import type { Answer, ViewerState } from '@lairlands/protocol';
import type { MatchTable } from '../../match/session/MatchTable.ts';
import { type Progress, savedProgress } from './progress.ts';

type Accepted = Promise<Answer<{ seat: Seat }>>;

const SEED = '1a'.repeat(32);
const PUPIL = { guest: 'pupil', name: 'Pupil' };
const RIVAL = { guest: 'rival', name: 'Sleepy Squire', bot: 'squire' } as const;

/** The guided game: the real engine, run in the browser against a rival who only ends its turns. */
export class GuidedTable implements MatchTable<'conquest'> {
  readonly offline = true;
  readonly #history: MatchHistory<'conquest'>;
  readonly #listeners = new Set<TableListener<'conquest'>>();
  #progress: Progress;

  constructor({ heroName, orders }: Progress) {
    // The match that follows takes these settings, and nobody has asked for it to be public.
    const { match } = openMatch({ mode: 'conquest', options: { size: 11 }, listed: false }, SEED, [
      PUPIL,
      RIVAL,
    ]);
    const { state, events } = guidedStart({
      blue: { faction: 'greeks', hero: 'warrior', name: heroName },
      red: { faction: 'romans', hero: 'paladin', name: 'Sir Dozewell' },
    });
    this.#history = new MatchHistory({ ...match, game: state } as Match<'conquest'>, events);
    this.#progress = { heroName, orders: [] };
    for (const order of orders) void this.order(order);
  }

  get state(): ViewerState<'conquest'> {
    return {
      match: '',
      viewer: 0,
      seats: [0],
      seq: 0,
      now: 0,
      watching: 0,
      away: {},
      chat: [],
      view: this.#history.viewFor(0),
      chronicle: this.#history.eventsFor(0).events,
    };
  }

  listen(listener: TableListener<'conquest'>): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  async send(command: Command<'conquest'>): Accepted {
    const answer = this.#play(PUPIL, command);
    const { place } = this.#history.viewFor(1);
    if (place) this.#play(RIVAL, { type: 'order', order: { type: 'endTurn' }, place });
    if (answer.ok && command.type === 'order')
      this.#progress = { ...this.#progress, orders: [...this.#progress.orders, command.order] };
    if (this.#history.match.outcome) savedProgress.remove();
    else savedProgress.write(this.#progress);
    return answer;
  }

  async order(order: Modes['conquest']['order']): Accepted {
    const { place } = this.state.view;
    return place ? this.send({ type: 'order', order, place }) : refuse('matchOver');
  }

  join(): Accepted {
    return this.send({ type: 'join' });
  }

  async pick(): Accepted {
    return refuse('alreadyStarted');
  }

  async say(): Promise<Answer> {
    return refuse('noOpponent');
  }

  now(): number {
    return 0;
  }

  leave(): void {
    this.#listeners.clear();
  }

  #play(actor: typeof PUPIL, command: Command<'conquest'>): Awaited<Accepted> {
    const step = advance(this.#history.match, actor, command);
    if (!step.ok) return step;
    this.#history.append(step.match, step.events);
    for (const listener of this.#listeners) listener(this.state, step.events);
    return { ok: true, seat: step.seat };
  }
}
