import { HOUR, MINUTE, type Mode, phaseOf, SECOND, type Seat, WAITS } from '@lairlands/core';
import { fail, type Refused, usualSettings } from '@lairlands/protocol';
import type { LiveMatch } from '../matches/LiveMatch.ts';
import type { Matches } from '../matches/Matches.ts';
import { newCode } from '../matches/newCode.ts';
import { idIn, seatsHeld } from '../matches/seating.ts';
import { placeAt } from '../presence/topics.ts';
import { Queue } from '../Queue.ts';
import type { Site } from '../Site.ts';
import type { GameSocket } from '../sockets/GameSocket.ts';
import type { GuestIds } from '../store/GuestStore.ts';

/** A guest whose node has died is not offered to others for longer than this. */
const PLACE_MS = 4 * SECOND;

/** How long a paired guest may take to open the match. */
const ARRIVAL_MS = 20 * SECOND;
/** An abort after seeing the rival or their pick costs a wait, which doubles with each other one in `memory`. */
const ABORT_MS = { first: 10 * SECOND, most: 5 * MINUTE, memory: HOUR };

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

  noteAbort(guest: string, match: string): Promise<void> {
    const { store, clock } = this.#site;
    return store.seekers.addAbort(guest, match, clock.now(), clock.now() - ABORT_MS.memory);
  }

  async whyWait(ids: GuestIds): Promise<Refused | undefined> {
    const { store, clock } = this.#site;
    const aborts = await store.seekers.abortsOf(ids, clock.now() - ABORT_MS.memory);
    const wait = Math.min(ABORT_MS.most, ABORT_MS.first * 2 ** (aborts.length - 1));
    const retryMs = Math.max(...aborts) + wait - clock.now();
    return retryMs > 0 ? { ...fail('abortedLately'), retryMs } : undefined;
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
    const { guest, ids, address } = socket.data;
    const { mode } = search;

    const name = await store.guests.nameOf(guest);
    while (!search.match) {
      const now = uptime.now();
      const other = await store.seekers.take(mode, ids, now);
      const actors = other && [
        { guest: other.id, name: other.name },
        { guest, name },
      ];
      if (
        actors &&
        (await this.#matches.create(other.match, usualSettings(mode), actors, {
          host: { guest, address },
          paired: true,
        }))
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

  /** Finds a pairing that was missed, and calls off those whose rival has gone. */
  async #handOutAny(socket: GameSocket, { mode }: Search): Promise<boolean> {
    const { store, uptime } = this.#site;
    const { data } = socket;
    for (const id of await store.matches.pairedOf(
      data.ids,
      mode,
      uptime.now() + WAITS.briskPick + PLACE_MS,
    )) {
      const found = await this.#picking(socket, id);
      if (found && (await this.#hasLeft(found.live, 1 - found.seat)))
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

  async #collect(): Promise<void> {
    for (const [socket, { match }] of this.#searches) if (match) await this.#handOut(socket, match);
  }

  /** Ends a search with a match that waits for this guest's pick. */
  async #handOut(socket: GameSocket, id: string): Promise<boolean> {
    const found = await this.#picking(socket, id);
    if (!found || found.live.match.players[found.seat]?.pick) return false;
    socket.emit('paired', { match: id, seat: found.seat });
    await this.#leave(socket);
    return true;
  }

  async #picking({ data }: GameSocket, id: string): Promise<{ live: LiveMatch; seat: Seat } | undefined> {
    const live = await this.#matches.find(id);
    await live?.refresh();
    if (!live || phaseOf(live.match) !== 'picking') return undefined;
    const [seat, ...others] = seatsHeld(live.match, data.ids);
    return seat === undefined || others.length > 0 ? undefined : { live, seat };
  }

  /** Whether a player came and went, or is overdue. */
  async #hasLeft({ id, gallery }: LiveMatch, seat: Seat): Promise<boolean> {
    const { presence } = this.#site;
    await presence.flush();
    const company = await presence.read(gallery.topics);
    gallery.noteCompany(company);
    const { away, now } = gallery.attendance();
    const since = away[seat];
    return since !== undefined && (company.has(placeAt(id, seat)) || now - since >= ARRIVAL_MS);
  }

  async #leave(socket: GameSocket): Promise<void> {
    const match = this.#searches.get(socket)?.match;
    this.#searches.delete(socket);
    if (match && ![...this.#searches.values()].some((search) => search.match === match))
      await this.#site.store.seekers.leave(match);
  }
}
