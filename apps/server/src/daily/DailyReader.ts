import type { DailyDay, DailyDelve, DailyRun } from '@lairlands/protocol';
import type { Clock } from '../platform/Clock.ts';
import { endOfDay } from '../platform/days.ts';
import type { DailyStore, Day, RunRow } from '../store/delves/DailyStore.ts';
import { resultOf } from '../store/delves/runResults.ts';
import type { KnownGuest } from '../store/GuestStore.ts';
import { type Days, dailyOf } from './Days.ts';
import { ownRun } from './ownRun.ts';

interface Deps {
  readonly days: Days;
  readonly dailies: DailyStore;
  readonly clock: Clock;
}

/** Puts together what a guest is told of the daily Delve. Only yesterday's seed is in it. */
export class DailyReader {
  readonly #deps: Deps;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  async read(guest: KnownGuest): Promise<DailyDelve> {
    const { days, dailies, clock } = this.#deps;
    const today = await days.today();
    const yesterday = await dailies.day(today.day - 1);
    const endsAt = endOfDay(today.day);
    return {
      ...(await this.#dayFor(today, guest)),
      streak: await dailies.streakOf(guest.id, today.day),
      yesterday: yesterday && { ...(await this.#dayFor(yesterday, guest)), seed: yesterday.seed },
      endsAt,
      msLeft: Math.max(0, endsAt - clock.now()),
    };
  }

  async #dayFor(day: Day, { ids, account }: KnownGuest): Promise<DailyDay> {
    const { dailies, clock } = this.#deps;
    const run = ownRun(await dailies.runsOf(ids, day.day));
    return {
      ...dailyOf(day),
      rules: day.rules,
      depth: day.depth,
      run: run && (await this.#describe(run, account === true)),
      board: await dailies.board(day.day, ids, clock.now()),
    };
  }

  async #describe(run: RunRow, isRanked: boolean): Promise<DailyRun> {
    const { match_id: match, status } = run;
    if (status === 'begun' || status === 'void') return { match, finished: false };
    const ended = { match, finished: true, result: resultOf(run) };
    if (status !== 'ranked') return { ...ended, unranked: status };
    const { dailies, clock } = this.#deps;
    const rank = await dailies.rankOf(run, clock.now());
    return isRanked ? { ...ended, rank } : { ...ended, wouldRank: rank };
  }
}
