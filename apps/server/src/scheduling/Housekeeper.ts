import { DAY, HOUR, MINUTE } from '@lairlands/core';
import type { Clock } from '../platform/Clock.ts';
import type { InFlight } from '../platform/InFlight.ts';
import type { Store } from '../store/Store.ts';

/** What is kept, and in what form. What is left out is kept for ever. */
export interface Keeping {
  /** How long a finished match stays as rows. Left out, `PACK_AFTER_MS`. */
  readonly packAfterMs?: number;
  readonly matchDays?: number;
  readonly guestDays?: number;
}

/** A match is looked at most just after its end. */
export const PACK_AFTER_MS = 5 * MINUTE;
/** No more of a chore is begun in a beat once it has taken this long. */
const CHORE_MS = 50;

interface Deps {
  readonly store: Pick<Store, 'packs' | 'retention'>;
  readonly clock: Clock;
  readonly inFlight: InFlight;
  readonly keeping: Keeping;
}

/** Packs finished matches, and deletes what is too old. Any node may, and a kill loses only the work in hand. */
export class Housekeeper {
  readonly #deps: Deps;
  #guestsDueAt = 0;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  async beat(): Promise<void> {
    const { store, clock, keeping } = this.#deps;
    const { packAfterMs = PACK_AFTER_MS, matchDays, guestDays } = keeping;
    const now = clock.now();
    await this.#work(() => store.packs.packSome(now - packAfterMs, now));
    if (matchDays) await this.#work(() => store.retention.deleteSomeMatches(now - matchDays * DAY));
    if (!guestDays || now < this.#guestsDueAt) return;
    // To find that there are none takes a look at every token.
    if (await this.#work(() => store.retention.deleteSomeGuests(now - guestDays * DAY, now)))
      this.#guestsDueAt = now + HOUR;
  }

  /** Whether the chore is done. */
  async #work(doSome: () => Promise<boolean>): Promise<boolean> {
    const { clock, inFlight } = this.#deps;
    for (const until = clock.now() + CHORE_MS; clock.now() < until && !inFlight.isClosing(); )
      if (!(await doSome())) return true;
    return false;
  }
}
