import { commitmentTo, keysOf, newestRules } from '@lairlands/core';
import { type Daily, delveRulesOf } from '@lairlands/core/delve';
import type { Clock } from '../platform/Clock.ts';
import { dateOfDay, dayAt } from '../platform/days.ts';
import type { DailyStore, Day } from '../store/delves/DailyStore.ts';

interface Deps {
  readonly dailies: DailyStore;
  readonly clock: Clock;
  readonly newSeed: () => string;
}

/** What anyone may know of a day from its start. */
export function dailyOf({ day, hero, seed }: Day): Daily {
  return { day: dateOfDay(day), hero, commitment: commitmentTo(seed) };
}

/** Settles each day's seed, hero and rules. The store has the last word, so all nodes agree. */
export class Days {
  readonly #deps: Deps;
  #latest: Day | undefined;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  /** Each beat of the clock asks too, so a day is settled as it begins. */
  async today(): Promise<Day> {
    const { dailies, clock } = this.#deps;
    const day = dayAt(clock.now());
    if (this.#latest?.day !== day)
      this.#latest = (await dailies.day(day)) ?? (await dailies.addDay(this.#draw(day)));
    return this.#latest;
  }

  #draw(day: number): Day {
    const rules = newestRules('delve');
    const { fight, usualDepth } = delveRulesOf({ rules });
    const heroes = keysOf(fight.heroes);
    const hero = heroes[day % heroes.length] as Day['hero'];
    return { day, seed: this.#deps.newSeed(), hero, rules, depth: usualDepth };
  }
}
