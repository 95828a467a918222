import { setTimeout as sleep } from 'node:timers/promises';
import type { Presence } from '../cluster/Presence.ts';
import type { Relay } from '../cluster/Relay.ts';
import type { Store } from '../store/Store.ts';
import type { LiveMatch } from './LiveMatch.ts';
import type { Matches } from './Matches.ts';

/** A beat's worth at once would hold up every command for tens of milliseconds. */
const PULSES_AT_ONCE = 20;

interface Deps {
  readonly matches: Matches;
  readonly store: Store;
  readonly presence: Presence;
  readonly relay: Relay;
}

/** Keeps the matches in memory up to date with the store, in case news from other nodes was lost. */
export class MatchSync {
  readonly #deps: Deps;
  #relayWasDown = false;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  /** Brings matches up to the store, with a few queries for them all. */
  async refresh(matches: readonly LiveMatch[]): Promise<void> {
    const { store, presence } = this.#deps;
    const heads = new Map(
      (await store.log.heads(matches.map(({ id }) => id))).map((head) => [head.id, head]),
    );
    const occupancy = await presence.read(matches.flatMap(({ audiences }) => audiences.topics));
    for (const live of matches) {
      const { step = 0, line = 0 } = heads.get(live.id) ?? {};
      if (step > live.lastStep) await live.refresh();
      if (line > live.chat.lastLine) await live.chat.catchUp();
      live.audiences.noteOccupancy(occupancy);
    }
  }

  /** Tells the viewers of each match where their sequence stands, when its time has come. */
  async heartbeat(): Promise<void> {
    const { matches, relay } = this.#deps;
    // Without the relay, polling is the only way to hear of other nodes' steps.
    const watched = matches.takeHeartbeats(!relay.isUp() || this.#relayWasDown);
    this.#relayWasDown = !relay.isUp();
    for (let start = 0; start < watched.length; start += PULSES_AT_ONCE) {
      if (start > 0) await sleep(1);
      const some = watched.slice(start, start + PULSES_AT_ONCE);
      await this.refresh(some);
      for (const { audiences } of some) audiences.pulse();
    }
  }
}
