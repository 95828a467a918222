import { phaseOf, SECOND, type Seat, viewOf, WAITS } from '@lairlands/core';
import { type SeekMessage, usualSettings } from '@lairlands/protocol';
import type { Presence } from '../cluster/Presence.ts';
import type { Relay } from '../cluster/Relay.ts';
import { placeAt } from '../cluster/topics.ts';
import type { Uptime } from '../cluster/Uptime.ts';
import type { GameSocket } from '../guests/GameSocket.ts';
import type { LiveMatch } from '../matches/LiveMatch.ts';
import type { Matches } from '../matches/Matches.ts';
import { newCode } from '../matches/newCode.ts';
import { idIn, seatsHeld } from '../matches/seating.ts';
import { Queue } from '../platform/Queue.ts';
import type { Store } from '../store/Store.ts';

/** A guest whose node has died is not offered to others for longer than this. */
const PLACE_MS = 4 * SECOND;

/** How long a paired guest may take to open the match. */
const ARRIVAL_MS = 20 * SECOND;

/** A guest who loses the race for the place this often tries again at the next beat. */
const MOST_TRIES = 5;

interface Search extends Required<SeekMessage> {
  /** The code that the match will have, while the guest holds the place to wait in. */
  match?: string;
}

interface Seated {
  readonly live: LiveMatch;
  readonly seat: Seat;
}

interface Deps {
  readonly matches: Matches;
  readonly store: Store;
  readonly uptime: Uptime;
  readonly relay: Relay;
  readonly presence: Presence;
}

/** Pairs guests who seek the same mode and ruleset, on whatever nodes. */
export class QuickMatch {
  readonly #deps: Deps;
  readonly #searches = new Map<GameSocket, Search>();
  readonly #queue = new Queue();

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  seek(socket: GameSocket, { mode, rules = 1 }: SeekMessage): Promise<void> {
    return this.#queue.run(async () => {
      await this.#leave(socket);
      const search = { mode, rules };
      this.#searches.set(socket, search);
      const placed = (await this.#handOutAny(socket, search)) || (await this.#sendBack(socket, search));
      if (!placed) await this.#look(socket, search);
      await this.#collect();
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
    const { store, uptime } = this.#deps;
    return this.#queue.run(async () => {
      for (const [socket, search] of this.#searches) {
        if (await this.#handOutAny(socket, search)) continue;
        if (!search.match) await this.#look(socket, search);
        // Whoever took the guest from the place has until the next beat to create the match.
        else if (!(await store.seekers.renew(search.match, uptime.now() + PLACE_MS)))
          search.match = undefined;
      }
    });
  }

  async #look(socket: GameSocket, search: Search): Promise<void> {
    const { store, uptime, relay } = this.#deps;
    const { guest, ids, address } = socket.data;
    const { mode, rules } = search;

    const named = await store.guests.named(guest);
    for (let tries = 0; tries < MOST_TRIES && !search.match; tries++) {
      const now = uptime.now();
      const other = await store.seekers.take(search, ids, now);
      const actors = other && [
        { guest: other.id, ...(await store.guests.named(other.id)) },
        { guest, ...named },
      ];
      if (
        actors &&
        (await this.#deps.matches.create(other.match, usualSettings(mode, rules), actors, {
          host: { guest, address },
          paired: true,
        }))
      ) {
        relay.announce({ type: 'paired' });
        await this.#handOut(socket, other.match);
        return;
      }
      search.match = await store.seekers.wait(
        search,
        { id: guest, name: named.name, match: newCode() },
        ids,
        now,
        now + PLACE_MS,
      );
    }
  }

  /** Finds a pairing that was missed, and calls off those whose rival has gone. */
  async #handOutAny(socket: GameSocket, { mode, rules }: Search): Promise<boolean> {
    const { store, uptime } = this.#deps;
    const { data } = socket;
    for (const id of await store.matches.pairedOf(
      data.ids,
      mode,
      uptime.now() + WAITS.briskPick + PLACE_MS,
    )) {
      const found = await this.#picking(socket, id);
      if (found?.live.match.rules !== rules) continue;
      if (await this.#hasLeft(found.live, 1 - found.seat))
        await found.live.submit(
          { guest: idIn(found.live.match, data), name: '' },
          'rivalLeft.',
          { type: 'cancel' },
          data,
        );
      else if (await this.#handOut(socket, id)) return true;
    }
    return false;
  }

  /** Walking out on a rival must not be a free abort, so a new search leads back to the match. */
  async #sendBack(socket: GameSocket, { mode, rules }: Search): Promise<boolean> {
    for (const id of await this.#deps.store.matches.pairedOf(socket.data.ids, mode)) {
      const found = await this.#seated(socket, id);
      if (found?.live.match.rules !== rules || !viewOf(found.live.match, found.seat).mayCancel) continue;
      if (!(await this.#hasLeft(found.live, found.seat)) || (await this.#hasLeft(found.live, 1 - found.seat)))
        continue;
      await this.#endSearch(socket, found);
      return true;
    }
    return false;
  }

  async #collect(): Promise<void> {
    for (const [socket, { match }] of this.#searches) if (match) await this.#handOut(socket, match);
  }

  /** Ends a search with a match that waits for this guest's pick. */
  async #handOut(socket: GameSocket, id: string): Promise<boolean> {
    const found = await this.#picking(socket, id);
    if (!found || found.live.match.players[found.seat]?.pick) return false;
    await this.#endSearch(socket, found);
    return true;
  }

  #endSearch(socket: GameSocket, { live, seat }: Seated): Promise<void> {
    socket.emit('paired', { match: live.id, seat });
    return this.#leave(socket);
  }

  async #picking(socket: GameSocket, id: string): Promise<Seated | undefined> {
    const found = await this.#seated(socket, id);
    return found && phaseOf(found.live.match) === 'picking' ? found : undefined;
  }

  async #seated({ data }: GameSocket, id: string): Promise<Seated | undefined> {
    const live = await this.#deps.matches.find(id);
    await live?.refresh();
    if (!live) return undefined;
    const [seat, ...others] = seatsHeld(live.match, data.ids);
    return seat === undefined || others.length > 0 ? undefined : { live, seat };
  }

  /** Whether a player came and went, or is overdue. */
  async #hasLeft({ id, audiences }: LiveMatch, seat: Seat): Promise<boolean> {
    const { presence } = this.#deps;
    await presence.flush();
    const occupancy = await presence.read(audiences.topics);
    audiences.noteOccupancy(occupancy);
    const { away, now } = audiences.attendance();
    const since = away[seat];
    return since !== undefined && (occupancy.has(placeAt(id, seat)) || now - since >= ARRIVAL_MS);
  }

  async #leave(socket: GameSocket): Promise<void> {
    const match = this.#searches.get(socket)?.match;
    this.#searches.delete(socket);
    if (match && ![...this.#searches.values()].some((search) => search.match === match))
      await this.#deps.store.seekers.leave(match);
  }
}
