import { HOUR, MINUTE, SECOND } from '@lairlands/core';
import { fail, type Refused } from '@lairlands/protocol';
import type { Clock } from '../platform/Clock.ts';
import type { GuestIds } from '../store/GuestStore.ts';
import type { Store } from '../store/Store.ts';

/** An abort after seeing the rival or their pick costs a wait, which doubles with each other one in `memory`. */
const ABORT_MS = { first: 10 * SECOND, most: 5 * MINUTE, memory: HOUR };

interface Deps {
  readonly store: Store;
  readonly clock: Clock;
}

/** Makes a guest who aborts quick matches wait before the next search. */
export class AbortPenalty {
  readonly #deps: Deps;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  noteAbort(guest: string, match: string): Promise<void> {
    const { store, clock } = this.#deps;
    return store.seekers.addAbort(guest, match, clock.now(), clock.now() - ABORT_MS.memory);
  }

  async whyWait(ids: GuestIds): Promise<Refused | undefined> {
    const { store, clock } = this.#deps;
    const aborts = await store.seekers.abortsOf(ids, clock.now() - ABORT_MS.memory);
    const wait = Math.min(ABORT_MS.most, ABORT_MS.first * 2 ** (aborts.length - 1));
    const retryMs = Math.max(...aborts) + wait - clock.now();
    return retryMs > 0 ? { ...fail('abortedLately'), retryMs } : undefined;
  }
}
