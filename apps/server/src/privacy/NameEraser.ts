import { type Actor, type NewName, SECOND } from '@lairlands/core';
import { cancelInvitesOf } from '../matches/cancelInvite.ts';
import type { LiveMatch } from '../matches/LiveMatch.ts';
import type { Matches } from '../matches/Matches.ts';
import { seatsHeld } from '../matches/seating.ts';
import type { Clock } from '../platform/Clock.ts';
import type { InFlight } from '../platform/InFlight.ts';
import { Pacer } from '../platform/Pacer.ts';
import type { Report } from '../platform/Report.ts';
import type { KnownGuest } from '../store/GuestStore.ts';
import { deleteRecord } from '../store/privacy/deleteAccount.ts';
import type { Erasure } from '../store/privacy/ErasureStore.ts';
import { renameInLog } from '../store/privacy/renameInLog.ts';
import type { Store } from '../store/Store.ts';

/** How often a node looks for an erasure that another left unfinished. */
const LOOK_MS = 30 * SECOND;

interface Deps {
  readonly store: Store;
  readonly matches: Matches;
  readonly clock: Clock;
  readonly inFlight: InFlight;
  readonly report: Report;
  /** Takes a guest who is leaving out of their tournaments. It may be called again. */
  readonly withdraw: (guest: Pick<KnownGuest, 'id' | 'ids'>) => Promise<void>;
}

/**
 * Removes old names from stored matches, for the guests that `askErasure` has listed. Each match first gets a step
 * that renames the player, which every node and table follows, and then its earlier steps are rewritten.
 */
export class NameEraser {
  readonly #deps: Deps;
  readonly #pacer = new Pacer();
  #work: Promise<void> = Promise.resolve();
  #lookedAt = -Infinity;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  /** Begins at once, and resolves when none is left. It never rejects: what fails is tried again. */
  erase(): Promise<void> {
    this.#lookedAt = this.#deps.clock.now();
    this.#work = this.#work.then(() => this.#eraseAll()).catch(this.#deps.report);
    this.#deps.inFlight.add(this.#work);
    return this.#work;
  }

  beat(): void {
    if (this.#deps.clock.now() - this.#lookedAt >= LOOK_MS) void this.erase();
  }

  async #eraseAll(): Promise<void> {
    const { store, matches, inFlight, withdraw } = this.#deps;
    while (!inFlight.isClosing()) {
      const erasure = await store.erasures.next();
      if (!erasure) return;
      const { guest_id: id, ids, leaving } = erasure;
      if (leaving) {
        await withdraw({ id, ids });
        await cancelInvitesOf(ids, store.matches, matches);
      }
      const to = await store.guests.named(id);
      const left = await store.erasures.matchesOf(erasure);
      if (left.length === 0) {
        if (leaving) await deleteRecord(store.db, ids);
        await store.erasures.finish(erasure, to.name);
      }
      for (const match of left) {
        if (inFlight.isClosing()) return;
        await this.#pacer.run('erasure', () => this.#eraseFrom(match, erasure, to));
        await store.erasures.noteProgress(erasure, match);
      }
    }
  }

  async #eraseFrom(match: string, { id, ids, leaving }: Erasure, to: NewName): Promise<void> {
    const live = await this.#deps.matches.find(match);
    // Either its log has been deleted, or a newer version wrote it, and this one cannot tell where that keeps names.
    if (!live) return;
    await live.refresh();
    for (const seat of seatsHeld(live.match, ids)) {
      const actor = { guest: live.match.players[seat]?.guest ?? '', name: '', seat };
      if (leaving) await giveUp(live, actor);
      // No client's id can hold a full stop.
      const command = `rename.${id}.${seat}`;
      const answer = await live.submit(actor, command, { type: 'rename', ...to }, {});
      if (!answer.ok && answer.code === 'unknownMatch') return;
      if (!answer.ok) throw new Error(`A name could not be removed from ${match}: ${answer.code}.`);
      await renameInLog(this.#deps.store.db, { match, ...actor, commandId: `${actor.guest}:${command}` }, to);
    }
  }
}

/** What the rules allow neither way, such as a Hunt, is left to be abandoned. */
async function giveUp(live: LiveMatch, actor: Actor): Promise<void> {
  for (const type of ['resign', 'cancel'] as const)
    if (!live.match.outcome) await live.submit(actor, `leaving.${type}`, { type }, {});
}
