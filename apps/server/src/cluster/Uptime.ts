import type { Clock } from '../platform/Clock.ts';
import type { Store } from '../store/Store.ts';

export const BEAT_MS = 1000;
/** A longer silence of all nodes is an outage. */
const OUTAGE_MS = 3000;

/**
 * The time that matches live in: the clock less every outage. Deadlines are kept in it,
 * so one number in the store credits an outage to all of them at once.
 */
export class Uptime {
  /** Why the last beat failed, if it did. */
  failure: unknown;
  readonly #store: Store;
  readonly #clock: Clock;
  #beatAt = 0;
  #downtime = 0;
  #beating: Promise<void> | undefined;

  constructor(store: Store, clock: Clock) {
    this.#store = store;
    this.#clock = clock;
  }

  /** It stops when beats fail, because that may turn out to be an outage. */
  now(): number {
    return Math.min(this.#clock.now(), this.#beatAt + OUTAGE_MS) - this.#downtime;
  }

  isStalled(): boolean {
    return this.#clock.now() > this.#beatAt + OUTAGE_MS;
  }

  /** Tells the store that a node is alive, and learns of outages. */
  beat(): Promise<void> {
    this.#beating ??= this.#beat().finally(() => {
      this.#beating = undefined;
    });
    return this.#beating;
  }

  async #beat(): Promise<void> {
    const now = this.#clock.now();
    try {
      this.#downtime = await this.#store.beat(now, OUTAGE_MS);
      this.#beatAt = now;
      this.failure = undefined;
    } catch (error) {
      this.failure = error;
      throw error;
    }
  }
}
