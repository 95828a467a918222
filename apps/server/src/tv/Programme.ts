import { gameOf, type Mode, SECOND } from '@lairlands/core';
import type { Channel } from '@lairlands/protocol';
import type { Uptime } from '../cluster/Uptime.ts';
import { isExhibition } from '../matches/botSeats.ts';
import type { LiveMatch } from '../matches/LiveMatch.ts';
import { peopleIn } from './appeal.ts';
import type { Exhibitions } from './Exhibitions.ts';
import type { Scout } from './Scout.ts';

/** How long a result stays on air. A screen takes some of it to play the last blows. */
export const LINGER_MS = 12 * SECOND;
/** How often a channel with nothing on, or only bots, looks for something better. */
export const SEARCH_MS = 3 * SECOND;
/** Bots give way to people when their round ends, or after this long. */
export const YIELD_MS = 20 * SECOND;

export interface ProgrammeDeps {
  readonly scout: Scout;
  readonly exhibitions: Exhibitions;
  readonly uptime: Uptime;
}

function roundOf({ history }: LiveMatch): number | undefined {
  const view = history.viewFor('spectator');
  return view.game && gameOf<Mode>(view).standing(view.game).round;
}

/** Decides what one channel shows next. */
export class Programme {
  readonly #channel: Channel;
  readonly #deps: ProgrammeDeps;
  #searchAt = 0;
  /** Set while people play and bots are still on air. */
  #yielding: { readonly match: string; readonly round?: number; readonly by: number } | undefined;

  constructor(channel: Channel, deps: ProgrammeDeps) {
    this.#channel = channel;
    this.#deps = deps;
  }

  /** Gives `current` again for as long as that should stay. */
  async after(current: LiveMatch | undefined): Promise<LiveMatch | undefined> {
    const { scout, uptime } = this.#deps;
    if (!current) return uptime.now() < this.#searchAt ? undefined : this.#next();
    const { match, stirredAt } = current;
    if (match.outcome) return uptime.now() - stirredAt < LINGER_MS ? current : this.#next();
    if (!isExhibition(match) && scout.hasStalled(current)) return this.#next();
    return peopleIn(match) > 0 ? current : ((await this.#peopleInsteadOf(current)) ?? current);
  }

  async #next(): Promise<LiveMatch | undefined> {
    const { tournament, mode } = this.#channel;
    const best = await this.#search();
    return best || tournament !== undefined ? best : this.#deps.exhibitions.current(mode);
  }

  async #peopleInsteadOf(bots: LiveMatch): Promise<LiveMatch | undefined> {
    const { exhibitions, uptime } = this.#deps;
    const yielding = this.#yielding?.match === bots.id ? this.#yielding : undefined;
    const isTime = yielding && (uptime.now() >= yielding.by || roundOf(bots) !== yielding.round);
    if (!isTime && (yielding || uptime.now() < this.#searchAt)) return undefined;
    this.#yielding = undefined;
    const best = await this.#search();
    if (!best || peopleIn(best.match) === 0) return undefined;
    if (isTime || exhibitions.isResting(bots)) return best;
    this.#yielding = { match: bots.id, round: roundOf(bots), by: uptime.now() + YIELD_MS };
    return undefined;
  }

  #search(): Promise<LiveMatch | undefined> {
    const { scout, uptime } = this.#deps;
    this.#searchAt = uptime.now() + SEARCH_MS;
    return scout.best(this.#channel);
  }
}
