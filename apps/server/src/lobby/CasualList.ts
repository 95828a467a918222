import type { Uptime } from '../cluster/Uptime.ts';
import type { Caller } from '../guests/Caller.ts';
import { newCode } from '../matches/newCode.ts';
import type { Store } from '../store/Store.ts';
import { type Found, PLACE_MS, type Search, type WaitingList } from './Search.ts';

/** A guest who loses the race for the place this often tries again at the next beat. */
const MOST_TRIES = 5;

/** First come, first paired. */
export class CasualList implements WaitingList {
  readonly #store: Store;
  readonly #uptime: Uptime;

  constructor(store: Store, uptime: Uptime) {
    this.#store = store;
    this.#uptime = uptime;
  }

  async enter({ guest, ids }: Caller, search: Search): Promise<Found> {
    const { seekers, guests } = this.#store;
    const { name } = await guests.named(guest);
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const now = this.#uptime.now();
      const other = await seekers.take(search, guest, ids, now);
      if (other) return { match: other.match, rival: other.id };
      const match = await seekers.wait(
        search,
        { id: guest, name, match: newCode() },
        ids,
        now,
        now + PLACE_MS,
      );
      if (match) return { match };
    }
    return {};
  }

  async stay(guest: Caller, search: Search, match: string): Promise<Found> {
    const place = await this.#store.seekers.renew(search, match, this.#uptime.now() + PLACE_MS);
    if (place === 'first') return { match };
    // Guests who came at once to different places have missed each other, so one who waits aside comes anew.
    return place && (await this.leave(match)) ? this.enter(guest, search) : {};
  }

  leave(match: string): Promise<boolean> {
    return this.#store.seekers.leave(match);
  }
}
