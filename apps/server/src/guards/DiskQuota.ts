import { DAY } from '@lairlands/core';
import { fail, type Refused } from '@lairlands/protocol';
import type { Relay } from '../cluster/Relay.ts';
import type { Clock } from '../platform/Clock.ts';
import { dayAt } from '../platform/days.ts';
import { type Limits, slackOf } from './limits.ts';

/** What a row and its place in an index take, besides its text. */
const ROW_BYTES = 100;
const MOST_SLACK = 30_000;

export interface Payer {
  readonly guest?: string;
  readonly address?: string;
}

/** Bounds what a guest or an address adds to the store in a day. A write is counted afterwards, so none waits for Redis. */
export class DiskQuota {
  readonly #relay: Relay;
  readonly #clock: Clock;
  readonly #limits: Limits;
  /** The guests and addresses that have used up `#day`. */
  readonly #spent = new Set<string>();
  #day = 0;

  constructor(relay: Relay, clock: Clock, limits: Limits) {
    this.#relay = relay;
    this.#clock = clock;
    this.#limits = limits;
  }

  check({ guest = '', address = '' }: Payer): Refused | undefined {
    this.#turnDay();
    return this.#spent.has(guest) || this.#spent.has(address) ? fail('tooMuchSaved') : undefined;
  }

  /** For a row with this many bytes of text. */
  charge({ guest, address }: Payer, bytes: number): void {
    if (guest) void this.#add(guest, bytes, this.#limits.savedBytesPerGuest);
    if (address) void this.#add(address, bytes, this.#limits.savedBytesPerAddress);
  }

  async #add(who: string, bytes: number, limit: number): Promise<void> {
    const day = this.#turnDay();
    const slack = slackOf(limit, MOST_SLACK);
    const total = await this.#relay.count(`saved ${who}`, DAY, this.#clock.now(), bytes + ROW_BYTES, slack);
    if (total > limit && day === this.#day) this.#spent.add(who);
  }

  #turnDay(): number {
    const day = dayAt(this.#clock.now());
    if (day !== this.#day) this.#spent.clear();
    this.#day = day;
    return day;
  }
}
