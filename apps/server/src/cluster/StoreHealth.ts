import { SECOND } from '@lairlands/core';
import type { Clock } from '../platform/Clock.ts';
import type { Store } from '../store/Store.ts';
import { isDamage } from '../store/storeErrors.ts';
import type { Uptime } from './Uptime.ts';

const TIMEOUT_MS = 2 * SECOND;

/** Only the code, since a message may name hosts or users, and anyone may ask. */
function codeOf(error: unknown): string {
  const code = (error as { code?: unknown } | undefined)?.code;
  return code ? ` (${code})` : '';
}

/** Knows what is wrong with the store, if anything is. */
export class StoreHealth {
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #uptime: Uptime;
  #damaged = false;
  #reading: Promise<string | undefined> | undefined;

  constructor(store: Store, clock: Clock, uptime: Uptime) {
    this.#store = store;
    this.#clock = clock;
    this.#uptime = uptime;
  }

  /** Damage is remembered, because most queries miss the broken page and succeed. */
  noteFault(error: unknown): void {
    this.#damaged ||= isDamage(error);
  }

  async trouble(): Promise<string | undefined> {
    if (this.#damaged) return 'The database is damaged. Restore a backup.';
    // Callers share a read, so that asking often costs the store nothing more.
    this.#reading ??= this.#read().finally(() => {
      this.#reading = undefined;
    });
    const unread = await this.#reading;
    // Each beat is a write, so a stalled uptime is a store that takes none.
    if (unread || !this.#uptime.isStalled()) return unread;
    return `The database takes no writes${codeOf(this.#uptime.failure)}.`;
  }

  #read(): Promise<string | undefined> {
    return new Promise((resolve) => {
      const cancel = this.#clock.after(TIMEOUT_MS, () => resolve('The database does not answer.'));
      this.#store
        .lastBeat()
        .then(
          () => resolve(undefined),
          (error) => resolve(`The database cannot be read${codeOf(error)}.`),
        )
        .finally(cancel);
    });
  }
}
