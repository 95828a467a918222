import { isRatedMode, ratingRange } from '@lairlands/protocol';
import type { Uptime } from '../cluster/Uptime.ts';
import type { Caller } from '../guests/Caller.ts';
import { newCode } from '../matches/newCode.ts';
import type { Clock } from '../platform/Clock.ts';
import type { RatedSeeker } from '../store/ratings/RatedSeekerStore.ts';
import type { Store } from '../store/Store.ts';
import { type Found, PLACE_MS, type Search, type WaitingList } from './Search.ts';

/** Pairs an account with the nearest by rating, once each is within the other's range. */
export class RatedList implements WaitingList {
  readonly #store: Store;
  readonly #uptime: Uptime;
  readonly #clock: Clock;

  constructor(store: Store, uptime: Uptime, clock: Clock) {
    this.#store = store;
    this.#uptime = uptime;
    this.#clock = clock;
  }

  async enter({ guest }: Caller, search: Search): Promise<Found> {
    const { mode, since } = search;
    if (!isRatedMode(mode)) throw new Error(`A ${mode} has no ratings.`);
    const { ratings, ratedSeekers } = this.#store;
    const { rating } = (await ratings.of([guest], mode, this.#clock.now()))(guest);
    const now = this.#uptime.now();
    // Each enters before looking, so of two who come at once, at least one sees the other.
    const own = await ratedSeekers.enter(
      search,
      { guest, match: newCode(), rating, since },
      now,
      now + PLACE_MS,
    );
    return this.#pair(search, own);
  }

  async stay(_guest: Caller, search: Search, match: string): Promise<Found> {
    const own = await this.#store.ratedSeekers.renew(match, this.#uptime.now() + PLACE_MS);
    return own ? this.#pair(search, own) : {};
  }

  leave(match: string): Promise<boolean> {
    return this.#store.ratedSeekers.leave(match);
  }

  async #pair(search: Search, own: RatedSeeker): Promise<Found> {
    const { ratedSeekers } = this.#store;
    const now = this.#uptime.now();
    for (const other of await ratedSeekers.nearest(search, own, now)) {
      const range = ratingRange(now - Math.max(own.since, other.since));
      if (Math.abs(other.rating - own.rating) <= range && (await ratedSeekers.takeBoth(own, other)))
        return { match: other.match, rival: other.guest };
    }
    return { match: own.match };
  }
}
