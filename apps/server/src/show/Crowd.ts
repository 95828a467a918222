import { SECOND } from '@lairlands/core';
import { CHEERS, type Cheers } from '@lairlands/protocol';
import type { CrowdNews, Relay } from '../cluster/Relay.ts';
import type { Clock } from '../platform/Clock.ts';
import type { Store } from '../store/Store.ts';

/** Guesses also go without news: with a merge, a deleted account, or a relay that is down. */
export const RECOUNT_MS = 10 * SECOND;

interface Deps {
  readonly store: Store;
  readonly clock: Clock;
  readonly relay: Relay;
}

function sum(one: Cheers | undefined, other: Cheers): Cheers {
  const totals = CHEERS.map((cheer) => [cheer, (one?.[cheer] ?? 0) + (other[cheer] ?? 0)] as const);
  return Object.fromEntries(totals.filter(([, total]) => total > 0));
}

/** The cheers and guesses of one match's spectators, on all nodes. */
export class Crowd {
  guesses: readonly [number, number] = [0, 0];
  readonly #match: string;
  readonly #deps: Deps;
  /** Since the last beat: those of this node, and those of all. */
  #own: Cheers | undefined;
  #all: Cheers | undefined;
  #recountAt = 0;

  constructor(match: string, deps: Deps) {
    this.#match = match;
    this.#deps = deps;
  }

  cheer(cheers: Cheers): void {
    this.#own = sum(this.#own, cheers);
    this.#all = sum(this.#all, cheers);
  }

  /** False if the match is not under way. */
  async guess(guest: string, side: 0 | 1): Promise<boolean> {
    const { store, relay } = this.#deps;
    if (!(await store.guesses.set(this.#match, guest, side))) return false;
    this.#recountAt = 0;
    relay.announce({ type: 'guessed', show: this.#match });
    return true;
  }

  hear(news: CrowdNews): void {
    if (news.type === 'cheered') this.#all = sum(this.#all, news.cheers);
    else this.#recountAt = 0;
  }

  /** Gives the cheers since the last call, and tells the other nodes of this one's. */
  takeCheers(): Cheers | undefined {
    const { relay } = this.#deps;
    const [own, all] = [this.#own, this.#all];
    // The relay would keep them through an outage, and they would then be for something long past.
    if (own && relay.isUp()) relay.announce({ type: 'cheered', show: this.#match, cheers: own });
    this.#own = undefined;
    this.#all = undefined;
    return all;
  }

  /** Reads the guesses if they may have changed, and says whether they have. */
  async recount(): Promise<boolean> {
    const { store, clock } = this.#deps;
    if (clock.now() < this.#recountAt) return false;
    this.#recountAt = clock.now() + RECOUNT_MS;
    const before = this.guesses;
    this.guesses = await store.guesses.tally(this.#match);
    return this.guesses.some((guests, side) => guests !== before[side]);
  }
}
