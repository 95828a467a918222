import { isBrisk, type Mode, SECOND, seatsOf, WAITS } from '@lairlands/core';
import { usualSettings } from '@lairlands/protocol';
import type { Matches } from '../matches/Matches.ts';
import { newCode } from '../matches/newCode.ts';
import { Queue } from '../Queue.ts';
import type { Site } from '../Site.ts';
import type { GameSocket } from '../sockets/GameSocket.ts';

/** A guest whose node has died is not offered to others for longer than this. */
const PLACE_MS = 4 * SECOND;

interface Search {
  readonly mode: Mode;
  /** The code that the match will have, while the guest holds the place to wait in. */
  match?: string;
}

/** Pairs guests who seek the same mode, on whatever nodes. */
export class QuickMatch {
  readonly #matches: Matches;
  readonly #site: Site;
  readonly #searches = new Map<GameSocket, Search>();
  readonly #queue = new Queue();

  constructor(matches: Matches, site: Site) {
    this.#matches = matches;
    this.#site = site;
  }

  seek(socket: GameSocket, mode: Mode): Promise<void> {
    return this.#queue.run(async () => {
      await this.#leave(socket);
      const search = { mode };
      this.#searches.set(socket, search);
      if (!(await this.#handOutAny(socket, search))) await this.#look(socket, search);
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
    const { store, uptime } = this.#site;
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
    const { store, uptime, relay } = this.#site;
    const { guest, address } = socket.data;
    const { mode } = search;

    const name = await store.guests.nameOf(guest);
    while (!search.match) {
      const now = uptime.now();
      const other = await store.seekers.take(mode, guest, now);
      const actors = other && [
        { guest: other.id, name: other.name },
        { guest, name },
      ];
      if (
        actors &&
        (await this.#matches.create(other.match, usualSettings(mode), actors, { guest, address }))
      ) {
        relay.announce({ type: 'paired' });
        await this.#handOut(socket, other.match);
        return;
      }
      search.match = await store.seekers.wait(
        mode,
        { id: guest, name, match: newCode() },
        now,
        now + PLACE_MS,
      );
    }
  }

  async #handOutAny(socket: GameSocket, { mode }: Search): Promise<boolean> {
    const { store, uptime } = this.#site;
    for (const id of await store.matches.dueOf(
      socket.data.guest,
      mode,
      uptime.now() + WAITS.briskPick + PLACE_MS,
    ))
      if (await this.#handOut(socket, id)) return true;
    return false;
  }

  async #collect(): Promise<void> {
    for (const [socket, { match }] of this.#searches) if (match) await this.#handOut(socket, match);
  }

  /** Ends a search with a match in which another person waits for this guest's pick. So a lost pairing is found again. */
  async #handOut(socket: GameSocket, id: string): Promise<boolean> {
    const live = await this.#matches.find(id);
    await live?.refresh();
    if (!live || live.match.outcome || !isBrisk(live.match)) return false;
    const [seat, ...others] = seatsOf(live.match, socket.data.guest);
    if (seat === undefined || others.length > 0 || live.match.players[seat]?.pick) return false;
    socket.emit('paired', { match: id, seat });
    await this.#leave(socket);
    return true;
  }

  async #leave(socket: GameSocket): Promise<void> {
    const match = this.#searches.get(socket)?.match;
    this.#searches.delete(socket);
    if (match && ![...this.#searches.values()].some((search) => search.match === match))
      await this.#site.store.seekers.leave(match);
  }
}
