import { isPlayable, spectatorDelay } from '@lairlands/core';
import type { Relay } from '../cluster/Relay.ts';
import type { DiskQuota, Payer } from '../guards/DiskQuota.ts';
import type { Clock } from '../platform/Clock.ts';
import type { Snapshot } from '../store/Log.ts';
import type { Commit, Listing, Step } from '../store/Step.ts';
import type { Store } from '../store/Store.ts';

interface Deps {
  readonly store: Store;
  readonly clock: Clock;
  readonly relay: Relay;
  readonly quota: DiskQuota;
}

/** Reads and writes the steps of matches. A write is charged to its payer, and handed to the other nodes. */
export class MatchLog {
  readonly #deps: Deps;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  /** The snapshot from which a match can be rebuilt. A newer version's match is never loaded, so nothing can change it. */
  async load(id: string): Promise<Snapshot | undefined> {
    const { log, matches } = this.#deps.store;
    const snapshot = this.isNewer(id) ? undefined : await log.lastSnapshot(id);
    if (!snapshot) return undefined;
    if (!isPlayable(snapshot.match)) {
      matches.hide(id);
      return undefined;
    }
    // Spectators who trail the match need turns that may lie before the last snapshot.
    return snapshot.match.game && spectatorDelay(snapshot.match) > 0 ? log.lastSnapshot(id, 0) : snapshot;
  }

  /** Whether `load` has found that a newer version wrote the match. */
  isNewer(id: string): boolean {
    return this.#deps.store.matches.isHidden(id);
  }

  has(id: string): Promise<boolean> {
    return this.#deps.store.log.has(id);
  }

  pagesAfter(id: string, number: number): AsyncGenerator<Step[]> {
    return this.#deps.store.log.pagesAfter(id, number);
  }

  hostOf(id: string): Promise<Payer> {
    return this.#deps.store.matches.hostOf(id);
  }

  /** False if another step already has its number. */
  async commit(
    { id, step, after }: Omit<Commit, 'listing'>,
    listing: Omit<Listing, 'at'> | undefined,
    payer: Payer,
  ): Promise<boolean> {
    const { store, clock, relay, quota } = this.#deps;
    const bytes = await store.log.commit({
      id,
      step,
      after,
      listing: listing && { ...listing, at: clock.now() },
    });
    if (!bytes) return false;
    quota.charge(payer, bytes);
    // Nobody can be watching a match that has only just been created.
    if (step.number > 0) relay.tell(id, { type: 'step', step });
    return true;
  }
}
