import { SECOND } from '@lairlands/core';
import { channelName, type TvGuide } from '@lairlands/protocol';
import { rowFor } from '../lobby/LobbyReader.ts';
import { isExhibition } from '../matches/botSeats.ts';
import type { LiveMatch } from '../matches/LiveMatch.ts';
import type { Matches } from '../matches/Matches.ts';
import type { MatchSync } from '../matches/MatchSync.ts';
import { playsAnother } from '../matches/seating.ts';
import type { Clock } from '../platform/Clock.ts';
import { spectatorOutlook } from '../show/spectatorOutlook.ts';
import type { GuestIds } from '../store/GuestStore.ts';
import type { Store } from '../store/Store.ts';
import type { Exhibitions } from './Exhibitions.ts';
import { onAirOf } from './onAirOf.ts';
import type { Scout } from './Scout.ts';

/** All who ask within this time share one search. */
export const GUIDE_MS = 3 * SECOND;

interface Deps {
  readonly store: Store;
  readonly matches: Matches;
  readonly sync: MatchSync;
  readonly scout: Scout;
  readonly exhibitions: Exhibitions;
  readonly clock: Clock;
}

/** Says what is on the main channel to those who do not watch it. It changes nothing. */
export class Guide {
  readonly #deps: Deps;
  /** Only the code, so that the match can leave memory. */
  #last: { readonly at: number; readonly match: Promise<string | undefined> } | undefined;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  async read(ids: GuestIds): Promise<TvGuide> {
    const { clock, matches } = this.#deps;
    const now = clock.now();
    if (!this.#last || Math.abs(now - this.#last.at) >= GUIDE_MS)
      this.#last = { at: now, match: this.#find().then((live) => live?.id) };
    const id = await this.#last.match;
    const live = id === undefined ? undefined : await matches.find(id);
    if (!live) return {};
    const chance = playsAnother(live.match, ids) ? undefined : spectatorOutlook(live)?.chance;
    return { ...onAirOf(live), row: rowFor(live, 'spectator'), chance };
  }

  async #find(): Promise<LiveMatch | undefined> {
    const { store, matches, sync, scout, exhibitions } = this.#deps;
    const id = await store.channels.matchOn(channelName({}));
    const live = id === undefined ? undefined : await matches.find(id);
    if (!live) return scout.best({});
    await sync.refresh([live]);
    const isStill = isExhibition(live.match) ? exhibitions.isResting(live) : scout.hasStalled(live);
    return live.match.outcome || isStill ? scout.best({}) : live;
  }
}
