import { MINUTE } from '@lairlands/core';
import type { Page } from '@lairlands/protocol';
import type { Site } from '../Site.ts';
import { BEAT_MS } from '../Uptime.ts';

/** A match with no step for this long is not worth a stranger's visit, and keeps no bot busy. */
export const LIVE_MS = 10 * MINUTE;

type Ids = Promise<Page<{ id: string }>>;

/** The list of live matches is the same for all and the dearest to find, so those who ask within a beat share it. */
export class LiveList {
  readonly #site: Site;
  readonly #pages = new Map<number, Ids>();
  #foundAt = 0;

  constructor(site: Site) {
    this.#site = site;
  }

  forget(): void {
    this.#pages.clear();
  }

  page(number: number): Ids {
    const { store, uptime, clock } = this.#site;
    if (Math.abs(clock.now() - this.#foundAt) >= BEAT_MS) this.forget();
    if (this.#pages.size === 0) this.#foundAt = clock.now();
    const page = this.#pages.get(number) ?? store.matches.live(uptime.now() - LIVE_MS, number);
    this.#pages.set(number, page);
    return page;
  }
}
