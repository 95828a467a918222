import {
  type Actor,
  advance,
  type Command,
  diff,
  gameOf,
  type Match,
  type MatchEvent,
  MatchHistory,
  type MatchSettings,
  type MatchView,
  type Mode,
  type Modes,
  openMatch,
  type Refusal,
  SECOND,
  type Seat,
  sure,
} from '@lairlands/core';
import type { MatchLog } from '@lairlands/core/replay';

type Step = MatchLog['steps'][number];

/** One match with no server. It holds the true state, and hands each seat what the server would. */
export class Referee {
  readonly #actors: readonly Actor[];
  readonly #opening: Match;
  readonly #history: MatchHistory;
  readonly #steps: Step[] | undefined;
  /** By seat, how far it has been told the events. */
  readonly #told: number[] = [];
  #now = 0;

  constructor(settings: MatchSettings, seed: string, names: readonly string[], keepsLog: boolean) {
    this.#actors = names.map((name, seat) => ({ guest: `seat${seat}`, name }));
    const { match, events } = openMatch(settings, seed, this.#actors);
    this.#opening = match;
    this.#history = new MatchHistory(match, events);
    this.#steps = keepsLog ? [{ at: 0, seat: 0, command: { type: 'join' }, events, patch: {} }] : undefined;
  }

  get match(): Match {
    return this.#history.match;
  }

  get log(): MatchLog | undefined {
    return this.#steps && { opening: this.#opening, steps: this.#steps };
  }

  viewFor(seat: Seat): MatchView {
    return this.#history.viewFor(seat);
  }

  /** What the seat has seen since it last asked. */
  newsFor(seat: Seat): MatchEvent[] {
    const { events, until } = this.#history.eventsFor(seat, this.#told[seat]);
    this.#told[seat] = until;
    return events;
  }

  forfeit(seat: Seat): void {
    if (this.#actors.length > 1) this.give(seat, { type: 'resign' });
    else this.order(seat, { type: 'giveUp' });
  }

  order(seat: Seat, order: Modes[Mode]['order']): Refusal | undefined {
    const turn = gameOf(this.match).turn(sure(this.match.game, 'a game under way')).number;
    return this.give(seat, { type: 'order', order, place: { turn, order: this.match.orders } });
  }

  give(seat: Seat, command: Command): Refusal | undefined {
    const before = this.match;
    // Steps are a second apart, whatever they took, so that a seed always gives the same file.
    this.#now += SECOND;
    const step = advance(before, sure(this.#actors[seat], 'a player'), command, this.#now);
    if (!step.ok) return step;
    const { match, events } = step;
    this.#history.append(match, events);
    this.#steps?.push({ at: this.#now, seat, command, events, patch: diff(before, match) ?? {} });
    return undefined;
  }
}
