import { isPlayable, type MatchSettings } from '@lairlands/core';
import { type Answer, fail } from '@lairlands/protocol';
import type { MatchLimits } from '../guards/MatchLimits.ts';
import type { Caller } from '../guests/Caller.ts';
import type { Matches } from '../matches/Matches.ts';
import { codeAfter } from '../matches/newCode.ts';
import type { Named } from '../store/accounts/Named.ts';
import type { DailyStore, Day } from '../store/delves/DailyStore.ts';
import { type Days, dailyOf } from './Days.ts';
import { ownRun } from './ownRun.ts';

interface Deps {
  readonly days: Days;
  readonly dailies: DailyStore;
  readonly matches: Matches;
  readonly matchLimits: MatchLimits;
}

/** Unlisted, since most who read the lobby may not watch it. */
function settingsOf(day: Day): MatchSettings<'delve'> {
  const { rules, depth, seed } = day;
  return { mode: 'delve', rules, options: { depth, daily: dailyOf(day) }, listed: false, secret: seed };
}

/** Gives each guest one run a day. */
export class DailyStarter {
  readonly #deps: Deps;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  /** Every node works out the same code for a guest's next run, so requests that race create it once. */
  async begin(host: Caller & Named): Promise<Answer<{ match: string }>> {
    const { days, dailies, matches, matchLimits } = this.#deps;
    const today = await days.today();
    const settings = settingsOf(today);
    // The code that was last found taken, by a void run or by some other match.
    let taken: string | undefined;
    for (;;) {
      const runs = await dailies.runsOf(host.ids, today.day);
      const run = ownRun(runs);
      if (run) return { ok: true, match: run.match_id };
      if (!isPlayable(settings)) return fail('newerMatch');
      const refusal = await matchLimits.newMatch(host, false);
      if (refusal) return refusal;
      const before = taken ?? runs.find(({ guest_id }) => guest_id === host.guest)?.match_id;
      const match = codeAfter(before ?? host.guest, today.seed);
      if (await matches.create(match, settings, [host], { host })) return { ok: true, match };
      taken = match;
    }
  }
}
