import { type Channel, channelName, type OnAir } from '@lairlands/protocol';
import type { GameServer } from '../guests/GameSocket.ts';
import type { LiveMatch } from '../matches/LiveMatch.ts';
import type { Matches } from '../matches/Matches.ts';
import { Queue } from '../platform/Queue.ts';
import type { Store } from '../store/Store.ts';
import { onAirOf } from './onAirOf.ts';
import { Programme, type ProgrammeDeps } from './Programme.ts';

export const TV_ROOM = 'tv ';

export function roomOf(channel: Channel): string {
  return TV_ROOM + channelName(channel);
}

export interface StationDeps extends ProgrammeDeps {
  readonly io: GameServer;
  readonly store: Store;
  readonly matches: Matches;
}

/** One channel, while it is watched on this node. The store says what is on, and any node may turn it to the next. */
export class Station {
  /** The sockets that are on their way in. */
  entering = 0;
  readonly #channel: Channel;
  readonly #deps: StationDeps;
  readonly #programme: Programme;
  readonly #queue = new Queue();
  #isTuned = false;
  #live: LiveMatch | undefined;
  #unfollow: (() => void) | undefined;

  constructor(channel: Channel, deps: StationDeps) {
    this.#channel = channel;
    this.#deps = deps;
    this.#programme = new Programme(channel, deps);
  }

  get onAir(): OnAir {
    return onAirOf(this.#live);
  }

  /** Resolves once `onAir` is known. */
  ready(): Promise<void> {
    return this.#queue.run(async () => (this.#isTuned ? undefined : this.#tune()));
  }

  beat(): Promise<void> {
    return this.#queue.run(() => this.#tune());
  }

  close(): void {
    this.#unfollow?.();
  }

  async #tune(): Promise<void> {
    const { store, io } = this.#deps;
    const name = channelName(this.#channel);
    const id = await store.channels.matchOn(name);
    let live = await this.#find(id);
    const next = await this.#programme.after(live);
    if (next?.id !== id) {
      await store.channels.turn(name, id, next?.id);
      live = await this.#find(await store.channels.matchOn(name));
    }
    this.#isTuned = true;
    if (live === this.#live) return;
    this.#unfollow?.();
    this.#live = live;
    // That keeps it in memory and up to date, and lets an exhibition play.
    this.#unfollow = live?.follow(() => {});
    io.to(roomOf(this.#channel)).emit('tv', { ...this.#channel, onAir: this.onAir });
  }

  async #find(id: string | undefined): Promise<LiveMatch | undefined> {
    const live = id === undefined ? undefined : await this.#deps.matches.find(id);
    if (live !== this.#live) await live?.refresh();
    return live;
  }
}
