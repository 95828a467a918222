import { phaseOf, refuse } from '@lairlands/core';
import { type Cheer, fail, mayChangeGuess, type Refused } from '@lairlands/protocol';
import type { CrowdNews } from '../cluster/Relay.ts';
import type { DiskQuota } from '../guards/DiskQuota.ts';
import type { Limits } from '../guards/limits.ts';
import type { RateLimits, Verdict } from '../guards/RateLimits.ts';
import type { GameSocket } from '../guests/GameSocket.ts';
import type { Embargo } from '../matches/Embargo.ts';
import type { Matches } from '../matches/Matches.ts';
import { playsAnother } from '../matches/seating.ts';
import { Pacer } from '../platform/Pacer.ts';
import { Feed, type FeedDeps, type Welcome } from './Feed.ts';
import { showsWatchedBy } from './ShowRooms.ts';

interface Deps extends Omit<FeedDeps, 'pacer'> {
  readonly matches: Matches;
  readonly embargo: Embargo;
  readonly rates: RateLimits;
  readonly quota: DiskQuota;
  readonly limits: Limits;
}

/** The shows that somebody on this node watches, and who may. */
export class Shows {
  readonly #deps: Deps & FeedDeps;
  readonly #feeds = new Map<string, Feed>();

  constructor(deps: Deps) {
    this.#deps = { ...deps, pacer: new Pacer() };
  }

  /** Unless it is refused at once, `welcome` is called when the show is ready. That is not waited for. */
  async watch(socket: GameSocket, id: string, welcome: Welcome): Verdict {
    const { matches, store, embargo, rates, limits } = this.#deps;
    const { data: caller } = socket;
    if (!this.#feedOf(id)?.rooms.roomOf(socket) && showsWatchedBy(socket) >= limits.tablesPerSocket)
      return fail('tooManyTables');
    const found = await matches.find(id);
    if (!found) return matches.whyNotFound(id);
    if (playsAnother(found.match, caller.ids)) await found.refresh();
    if (playsAnother(found.match, caller.ids)) return fail('playersApart');
    const refusal =
      (await embargo.whyNotWatch(found.match, () => caller.ids)) ??
      // The first subscriber has the whole log read, as a replay does.
      (!this.#feedOf(id) &&
        ((await rates.replay(caller)) ?? (await rates.longReplay(caller, found.lastStep))));
    if (refusal) return refusal;
    const guess = await store.guesses.of(id, caller.guest);
    // A match that nobody watched may have left memory during the wait.
    const live = (await matches.find(id)) ?? found;
    const feed = this.#feedOf(id) ?? new Feed(live, this.#deps);
    this.#feeds.set(id, feed);
    feed.admit(socket, guess, welcome);
    return undefined;
  }

  unwatch(socket: GameSocket, id: string): void {
    this.#feedOf(id)?.dismiss(socket);
  }

  async cheer(socket: GameSocket, id: string, cheer: Cheer): Verdict {
    const feed = await this.#amongCrowd(socket, id);
    if (!(feed instanceof Feed)) return feed;
    feed.crowd.cheer({ [cheer]: 1 });
    return undefined;
  }

  async guess(socket: GameSocket, id: string, side: 0 | 1): Verdict {
    const { store, quota } = this.#deps;
    const { data: caller } = socket;
    const feed = quota.check(caller) ?? (await this.#amongCrowd(socket, id));
    if (!(feed instanceof Feed)) return feed;
    const earlier = await store.guesses.of(id, caller.guest);
    if (earlier === side) return undefined;
    const phase = phaseOf(feed.live.match);
    if (phase === 'open') return refuse('notStarted');
    if (phase === 'over') return refuse('matchOver');
    if (earlier !== undefined && !mayChangeGuess(feed.state)) return fail('guessStands');
    if (!(await feed.crowd.guess(caller.guest, side))) return refuse('matchOver');
    quota.charge(caller, 0);
    return undefined;
  }

  hear(news: CrowdNews): void {
    this.#feedOf(news.show)?.crowd.hear(news);
  }

  async beat(): Promise<void> {
    for (const [id, feed] of this.#feeds) {
      if (feed.rooms.size > 0) await feed.beat();
      else {
        feed.close();
        this.#feeds.delete(id);
      }
    }
  }

  stop(): void {
    for (const feed of this.#feeds.values()) feed.close();
  }

  #feedOf(id: string): Feed | undefined {
    const feed = this.#feeds.get(id);
    return feed?.isClosed() ? undefined : feed;
  }

  async #amongCrowd(socket: GameSocket, id: string): Promise<Feed | Refused> {
    const feed = this.#feedOf(id);
    const room = feed?.rooms.roomOf(socket);
    if (room === 'players') return fail('playersApart');
    if (!feed || room !== 'spectators')
      return fail('notWatching', 'Only a spectator who watches the show can cheer or guess.');
    return (await this.#deps.rates.cheer(socket.data)) ?? feed;
  }
}
