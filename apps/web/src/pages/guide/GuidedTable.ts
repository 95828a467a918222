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
import { type Staging, stage } from '@lairlands/core/conquest';
import type { Answer, ViewerState } from '@lairlands/protocol';
import type { MatchTable } from '../../match/session/MatchTable.ts';

type Order = Modes['conquest']['order'];
type Accepted = Promise<Answer<{ seat: Seat }>>;

const SEED = '1a'.repeat(32);
const PUPIL = { guest: 'pupil', name: 'Pupil' };
const RIVAL = { guest: 'rival', name: 'Sleepy Squire', bot: 'squire' } as const;

/** A chapter of the guide: the real engine, run in the browser against a rival who only ends its turns. */
export class GuidedTable implements MatchTable<'conquest'> {
  readonly offline = true;
  /** All that were accepted. */
  readonly orders: Order[] = [];
  readonly #history: MatchHistory<'conquest'>;
  readonly #listeners = new Set<TableListener<'conquest'>>();

  /** It gives `orders` again, as far as the rules still take them. */
  constructor(position: Staging, heroName: string, orders: readonly Order[] = []) {
    const { rules, blue, round } = position;
    const { match } = openMatch({ mode: 'conquest', rules, options: { size: 11 }, listed: false }, SEED, [
      PUPIL,
      RIVAL,
    ]);
    const game = stage({ ...position, blue: { ...blue, pick: { ...blue.pick, name: heroName } } });
    this.#history = new MatchHistory({ ...match, game } as Match<'conquest'>, [
      { type: 'turnBegan', side: 'blue', round },
    ]);
    orders.every((order) => this.#order(order).ok);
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
    return this.#send(command);
  }

  async order(order: Order): Accepted {
    return this.#order(order);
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

  #order(order: Order): Awaited<Accepted> {
    const { place } = this.#history.viewFor(0);
    return place ? this.#send({ type: 'order', order, place }) : refuse('matchOver');
  }

  #send(command: Command<'conquest'>): Awaited<Accepted> {
    const answer = this.#play(PUPIL, command);
    const { place } = this.#history.viewFor(1);
    if (place) this.#play(RIVAL, { type: 'order', order: { type: 'endTurn' }, place });
    return answer;
  }

  #play(actor: typeof PUPIL, command: Command<'conquest'>): Awaited<Accepted> {
    const step = advance(this.#history.match, actor, command);
    if (!step.ok) return step;
    if (actor === PUPIL && command.type === 'order') this.orders.push(command.order);
    this.#history.append(step.match, step.events);
    for (const listener of this.#listeners) listener(this.state, step.events);
    return { ok: true, seat: step.seat };
  }
}
