import type { TableListener } from '@lairlands/client';
import {
  type Command,
  type Match,
  type MatchEvent,
  type Modes,
  openMatch,
  refuse,
  type Seat,
  viewOf,
} from '@lairlands/core';
import { heroAt, type PoolDuel, type PoolDuelRules, whyNotDuelOrder } from '@lairlands/core/duel/pool';
import type { Answer, ViewerState } from '@lairlands/protocol';
import type { MatchTable } from '../../../match/session/MatchTable.ts';
import type { Advice, Drill } from './drills.ts';
import { PUPIL_NAME, RIVAL_NAME } from './positions.ts';
import { type Exchange, exchange, PUPIL } from './sparring.ts';

type Accepted = Promise<Answer<{ seat: Seat }>>;

/** No die is ever rolled from it. */
const SEED = '0'.repeat(64);
const ACTORS = [
  { guest: 'pupil', name: PUPIL_NAME },
  { guest: 'rival', name: RIVAL_NAME, bot: 'squire' },
] as const;

/** A drill of the lesson: the real rules, run in the browser against a rival who hits as hard as it can. */
export class LessonTable implements MatchTable<'duel'> {
  readonly offline = true;
  readonly #rules: PoolDuelRules;
  readonly #drill: Drill;
  readonly #match: Match<'duel'>;
  readonly #listeners = new Set<TableListener<'duel'>>();
  readonly #course: Exchange[] = [];
  #duel: PoolDuel;
  #chronicle: readonly MatchEvent<'duel'>[];

  constructor(rules: PoolDuelRules, drill: Drill) {
    const { start } = drill;
    const { match } = openMatch(
      { mode: 'duel', rules: rules.version, options: {}, listed: false },
      SEED,
      ACTORS,
    );
    const players = match.players.map((player, seat) => {
      const { kind: hero, name } = heroAt(start, seat);
      return { ...player, pick: { hero, name }, ordered: true as const };
    });
    this.#rules = rules;
    this.#drill = drill;
    this.#match = { ...match, players };
    this.#duel = start;
    this.#chronicle = [{ type: 'poolRolled', pool: start.pool, opener: start.opener, dice: start.dice }];
  }

  get state(): ViewerState<'duel'> {
    const view = viewOf({ ...this.#match, game: this.#duel }, PUPIL);
    return {
      match: '',
      viewer: PUPIL,
      seats: [PUPIL],
      seq: this.#duel.turn,
      now: 0,
      watching: 0,
      away: {},
      chat: [],
      view: this.adviceAt(this.#duel).verdict ? { ...view, place: undefined } : view,
      chronicle: this.#chronicle,
    };
  }

  /** By the exchanges that are complete at a turn, so that it gives nothing away while one plays out on screen. */
  adviceAt({ turn }: Pick<PoolDuel, 'turn'>): Advice {
    return this.#drill.advise(this.#course.filter(({ after }) => after.turn <= turn));
  }

  listen(listener: TableListener<'duel'>): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  async send(command: Command<'duel'>): Accepted {
    if (command.type !== 'order' || command.order.type !== 'take') return refuse('notInRules');
    if (command.place.turn !== this.state.view.place?.turn) return refuse('outOfPlace');
    const reason = whyNotDuelOrder(this.#rules, this.#duel, command.order);
    if (reason) return refuse(reason);
    const made = exchange(this.#rules, this.#duel, command.order);
    this.#course.push(made);
    for (const { duel, events } of made.steps) {
      this.#duel = duel;
      this.#chronicle = [...this.#chronicle, ...events];
      for (const listener of this.#listeners) listener(this.state, events);
    }
    return { ok: true, seat: PUPIL };
  }

  async order(order: Modes['duel']['order']): Accepted {
    const { place } = this.state.view;
    return place ? this.send({ type: 'order', order, place }) : refuse('notYourTurn');
  }

  async join(): Accepted {
    return refuse('matchFull');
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
}
