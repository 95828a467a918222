import type { Actor } from '@lairlands/core';
import {
  type Answer,
  fail,
  isRatedMode,
  type Pairing,
  type Refused,
  type SeekMessage,
  usualSettings,
} from '@lairlands/protocol';
import type { Presence } from '../cluster/Presence.ts';
import type { Relay } from '../cluster/Relay.ts';
import type { Uptime } from '../cluster/Uptime.ts';
import type { Caller } from '../guests/Caller.ts';
import type { GameSocket } from '../guests/GameSocket.ts';
import { botActor } from '../matches/botSeats.ts';
import type { Matches } from '../matches/Matches.ts';
import { whyNotRatable, whyNotRated } from '../matches/ratedSeats.ts';
import type { Clock } from '../platform/Clock.ts';
import { Queue } from '../platform/Queue.ts';
import type { Store } from '../store/Store.ts';
import { CasualList } from './CasualList.ts';
import { LadderList } from './LadderList.ts';
import { PairedMatches } from './PairedMatches.ts';
import { RatedList } from './RatedList.ts';
import type { Found, Search, WaitingList } from './Search.ts';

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
  readonly #rated: RatedList;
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
    const { data } = socket;
    return this.#queue.run(async () => {
      const asked = { mode, rules, rated, since: this.#deps.uptime.now() };
      const chosen = await (data.isBot ? this.#ladderFor(data, asked) : this.#listFor(data, asked));
      if (!chosen.ok) return chosen;
      await this.#leave(socket);
      const search = { ...asked, list: chosen.list };
      this.#searches.set(socket, search);
      const made = data.isBot
        ? await this.#paired.unfinished(data, search)
        : ((await this.#paired.missed(data, search)) ?? (await this.#paired.walkedOutOf(data, search)));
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
        const { data } = socket;
        // A bot that seeks on two connections must not get a match on each.
        const made =
          (await this.#paired.missed(data, search)) ??
          (data.isBot ? await this.#paired.unfinished(data, search) : undefined);
        await (made ? this.#handOut(socket, made) : this.#look(socket, search));
      }
    });
  }

  async #listFor({ guest }: Caller, search: Search): Promise<Answer<{ list: WaitingList }>> {
    if (!search.rated) return { ok: true, list: this.#casual };
    return whyNotRated(search, await this.#deps.store.guests.named(guest)) ?? { ok: true, list: this.#rated };
  }

  async #ladderFor({ guest }: Caller, search: Search): Promise<Answer<{ list: WaitingList }>> {
    const { store, uptime, clock } = this.#deps;
    const { mode, rated } = search;
    if (!rated || !isRatedMode(mode))
      return fail('notForBots', 'A quick match is for people. A bot seeks with rated: true, for the ladder.');
    const own = (await store.ratings.of([guest], mode, clock.now()))(guest);
    return whyNotRatable(search) ?? { ok: true, list: new LadderList(this.#rated, uptime, mode, own) };
  }

  async #look(socket: GameSocket, search: OpenSearch): Promise<void> {
    const { list, match: held } = search;
    const found = await (held ? list.stay(socket.data, search, held) : list.enter(socket.data, search));
    const { match } = found;
    const isPaired = Boolean(found.rival ?? found.mark);
    // Whoever took a guest from the list has until the next beat to create the match.
    search.match = isPaired ? undefined : match;
    if (!match || !isPaired || !(await this.#create(match, search, found, socket.data))) return;
    search.match = match;
    this.#deps.relay.announce({ type: 'paired' });
    await this.#collect();
  }

  async #create(
    id: string,
    search: Search,
    { rival, mark }: Found,
    { guest, address }: Caller,
  ): Promise<boolean> {
    const { matches, store } = this.#deps;
    const settings = { ...usualSettings(search.mode, search.rules), rated: search.rated || undefined };
    const actors: Actor[] = await Promise.all(
      (rival ? [rival, guest] : [guest]).map(async (each) => ({
        guest: each,
        ...(await store.guests.named(each)),
      })),
    );
    if (mark) actors.push(botActor(mark));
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
