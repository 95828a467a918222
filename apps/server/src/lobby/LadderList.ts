import { BOT_LEVELS, type BotLevel } from '@lairlands/core';
import { LADDER, LADDER_MARKS, type RatedMode, type Rating } from '@lairlands/protocol';
import type { Uptime } from '../cluster/Uptime.ts';
import type { Caller } from '../guests/Caller.ts';
import { newCode } from '../matches/newCode.ts';
import type { RatedList } from './RatedList.ts';
import type { Found, Search, WaitingList } from './Search.ts';

function nearestMark(mode: RatedMode, { rating }: Rating): BotLevel {
  const gap = (level: BotLevel): number => Math.abs(LADDER_MARKS[mode][level] - rating);
  return BOT_LEVELS.reduce((nearest, level) => (gap(level) < gap(nearest) ? level : nearest));
}

/** One bot's search on the ladder: it rests, waits among the rated seekers for another bot, and else gets a mark. */
export class LadderList implements WaitingList {
  readonly #pool: RatedList;
  readonly #uptime: Uptime;
  readonly #mark: BotLevel;
  readonly #restMs: number;
  readonly #meetsMark: boolean;

  constructor(pool: RatedList, uptime: Uptime, mode: RatedMode, own: Rating) {
    const isPlacing = own.matches < LADDER.placing;
    this.#pool = pool;
    this.#uptime = uptime;
    this.#mark = nearestMark(mode, own);
    this.#restMs = isPlacing ? 0 : LADDER.restMs[mode];
    this.#meetsMark = isPlacing || own.matches % LADDER.markEvery === 0;
  }

  async enter(bot: Caller, search: Search): Promise<Found> {
    const rested = search.since + this.#restMs;
    if (this.#uptime.now() < rested) return {};
    return this.#meetsMark
      ? { match: newCode(), mark: this.#mark }
      : this.#pool.enter(bot, { ...search, since: rested });
  }

  async stay(bot: Caller, search: Search, match: string): Promise<Found> {
    const found = await this.#pool.stay(bot, search, match);
    const waitsOn = this.#uptime.now() < search.since + 2 * this.#restMs;
    if (found.rival || !found.match || waitsOn) return found;
    return (await this.leave(match)) ? { match, mark: this.#mark } : {};
  }

  leave(match: string): Promise<boolean> {
    return this.#pool.leave(match);
  }
}
