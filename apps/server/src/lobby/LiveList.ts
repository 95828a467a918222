import type { Page } from '@lairlands/protocol';
import { BEAT_MS, type Uptime } from '../cluster/Uptime.ts';
import type { Clock } from '../platform/Clock.ts';
import type { Known, MatchIndex } from '../store/MatchIndex.ts';

type Ids = Promise<Page<{ id: string }>>;

interface Deps {
  readonly index: MatchIndex;
  readonly uptime: Uptime;
  readonly clock: Clock;
}

/** The list of live matches is the same for all and the dearest to find, so those who ask within a beat share it. */
export class LiveList {
  readonly #deps: Deps;
  readonly #pages = new Map<string, Ids>();
  #foundAt = 0;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  forget(): void {
    this.#pages.clear();
  }

  page(known: Known, number: number): Ids {
    const { index, uptime, clock } = this.#deps;
    if (Math.abs(clock.now() - this.#foundAt) >= BEAT_MS) this.forget();
    if (this.#pages.size === 0) this.#foundAt = clock.now();
    const key = `${known.modes} ${known.rules} ${number}`;
    const page = this.#pages.get(key) ?? index.live(uptime.now(), known, number);
    this.#pages.set(key, page);
    return page;
  }
}
