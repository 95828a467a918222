import { type Pairing, type Refused, type SeekMessage, usualSettings } from '@lairlands/protocol';
import type { Presence } from '../cluster/Presence.ts';
import type { Relay } from '../cluster/Relay.ts';
import type { Uptime } from '../cluster/Uptime.ts';
import type { GameSocket } from '../guests/GameSocket.ts';
import type { Matches } from '../matches/Matches.ts';
import { whyNotRated } from '../matches/ratedSeats.ts';
import type { Clock } from '../platform/Clock.ts';
import { Queue } from '../platform/Queue.ts';
import type { Store } from '../store/Store.ts';
import { CasualList } from './CasualList.ts';
import { PairedMatches } from './PairedMatches.ts';
import { RatedList } from './RatedList.ts';
import type { Search, WaitingList } from './Search.ts';

interface OpenSearch extends Search {
  readonly list: WaitingList;
  /** The code that the match will have, while the guest is on the list. */
  match?: string;
}

interface Deps {
  readonly matches: Matches;
  readonly store: Store;
  readonly uptime: Uptime;
  readonly clock: Clock;
  readonly relay: Relay;
  readonly presence: Presence;
}

/** Runs the searches of this node's sockets, and makes a match when one finds a rival. */
export class QuickMatch {
  readonly #deps: Deps;
  readonly #casual: WaitingList;
  readonly #rated: WaitingList;
  readonly #paired: PairedMatches;
  readonly #searches = new Map<GameSocket, OpenSearch>();
  readonly #queue = new Queue();

  constructor(deps: Deps) {
    const { matches, store, uptime, clock, presence } = deps;
    this.#deps = deps;
    this.#casual = new CasualList(store, uptime);
    this.#rated = new RatedList(store, uptime, clock);
    this.#paired = new PairedMatches({ matches, index: store.matches, uptime, presence });
  }

  seek(socket: GameSocket, { mode, rules = 1, rated = false }: SeekMessage): Promise<Refused | undefined> {
    const { store, uptime } = this.#deps;
    const { data } = socket;
    return this.#queue.run(async () => {
      const refusal = rated && whyNotRated({ mode, rules }, await store.guests.named(data.guest));
      if (refusal) return refusal;
      await this.#leave(socket);
      const search = { mode, rules, rated, since: uptime.now(), list: rated ? this.#rated : this.#casual };
      this.#searches.set(socket, search);
      const made =
        (await this.#paired.missed(data, search)) ?? (await this.#paired.walkedOutOf(data, search));
      await (made ? this.#handOut(socket, made) : this.#look(socket, search));
      await this.#collect();
      return undefined;
    });
  }

  unseek(socket: GameSocket): Promise<void> {
    return this.#queue.run(() => this.#leave(socket));
  }

  /** Hands out the matches that have been made for those who wait here. */
  collect(): Promise<void> {
    return this.#queue.run(() => this.#collect());
  }

  beat(): Promise<void> {
    return this.#queue.run(async () => {
      for (const [socket, search] of this.#searches) {
        const made = await this.#paired.missed(socket.data, search);
        await (made ? this.#handOut(socket, made) : this.#look(socket, search));
      }
    });
  }

  async #look(socket: GameSocket, search: OpenSearch): Promise<void> {
    const { list, match: held } = search;
    const { match, rival } = await (held
      ? list.stay(socket.data, search, held)
      : list.enter(socket.data, search));
    // Whoever took a guest from the list has until the next beat to create the match.
    search.match = rival ? undefined : match;
    if (!match || !rival || !(await this.#create(match, search, rival, socket))) return;
    search.match = match;
    this.#deps.relay.announce({ type: 'paired' });
    await this.#collect();
  }

  async #create(id: string, search: Search, rival: string, { data }: GameSocket): Promise<boolean> {
    const { matches, store } = this.#deps;
    const { guest, address } = data;
    const settings = { ...usualSettings(search.mode, search.rules), rated: search.rated || undefined };
    const actors = await Promise.all(
      [rival, guest].map(async (each) => ({ guest: each, ...(await store.guests.named(each)) })),
    );
    return matches.create(id, settings, actors, { host: { guest, address }, paired: true });
  }

  async #collect(): Promise<void> {
    for (const [socket, { match }] of this.#searches) {
      const made = match && (await this.#paired.awaiting(socket.data, match));
      if (made) await this.#handOut(socket, made);
    }
  }

  #handOut(socket: GameSocket, pairing: Pairing): Promise<void> {
    socket.emit('paired', pairing);
    return this.#leave(socket);
  }

  async #leave(socket: GameSocket): Promise<void> {
    const search = this.#searches.get(socket);
    this.#searches.delete(socket);
    if (search?.match && ![...this.#searches.values()].some(({ match }) => match === search.match))
      await search.list.leave(search.match);
  }
}
