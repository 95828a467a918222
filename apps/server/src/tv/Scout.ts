import { isBrisk, MINUTE, spectatorDelay } from '@lairlands/core';
import { type Channel, isRatedMode } from '@lairlands/protocol';
import type { Uptime } from '../cluster/Uptime.ts';
import type { Embargo } from '../matches/Embargo.ts';
import type { LiveMatch } from '../matches/LiveMatch.ts';
import type { Matches } from '../matches/Matches.ts';
import type { MatchSync } from '../matches/MatchSync.ts';
import type { Clock } from '../platform/Clock.ts';
import { spectatorOutlook } from '../show/spectatorOutlook.ts';
import type { Store } from '../store/Store.ts';
import { appealOf, type Billing, peopleIn } from './appeal.ts';

/** A match that is seen to stand still for this long has stalled. Under fog only whole turns are seen. */
export const STALLED_MS = { open: 2 * MINUTE, fog: 6 * MINUTE };
const CANDIDATES = 100;
/** Only so many have their chance worked out. */
const FINALISTS = 8;

interface Deps {
  readonly store: Store;
  readonly matches: Matches;
  readonly sync: MatchSync;
  readonly embargo: Embargo;
  readonly uptime: Uptime;
  readonly clock: Clock;
}

type Candidate = Billing & { readonly live: LiveMatch };

function byAppeal(one: Billing, other: Billing): number {
  return appealOf(other) - appealOf(one);
}

/** Finds the match that is most worth showing. It goes only by what spectators can see. */
export class Scout {
  readonly #deps: Deps;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  hasStalled({ match, stirredAt }: LiveMatch): boolean {
    return this.#deps.uptime.now() - stirredAt >= STALLED_MS[spectatorDelay(match) > 0 ? 'fog' : 'open'];
  }

  async best(channel: Channel): Promise<LiveMatch | undefined> {
    const { store, matches, sync, uptime } = this.#deps;
    const found: LiveMatch[] = [];
    // One at a time, since each may have to be loaded.
    for (const id of await store.matches.forChannel(uptime.now(), channel, CANDIDATES)) {
      const live = await matches.find(id);
      if (live) found.push(live);
    }
    await sync.refresh(found);
    const candidates: Candidate[] = [];
    for (const live of found) if (await this.#isFit(live)) candidates.push(await this.#billingOf(live));
    return candidates
      .sort(byAppeal)
      .slice(0, FINALISTS)
      .map((each) => ({ ...each, chance: spectatorOutlook(each.live)?.chance }))
      .sort(byAppeal)[0]?.live;
  }

  async #isFit(live: LiveMatch): Promise<boolean> {
    const { match, history, audiences } = live;
    return (
      !match.outcome &&
      // Programs that wait for nobody play too fast to be followed.
      (peopleIn(match) > 0 || match.players.every(({ bot }) => bot)) &&
      (match.clock === 0 || isBrisk(match)) &&
      !this.hasStalled(live) &&
      Object.keys(audiences.attendance().away).length === 0 &&
      history.viewFor('spectator').game !== undefined &&
      !(await this.#deps.embargo.whyNotWatch(match, () => []))
    );
  }

  async #billingOf(live: LiveMatch): Promise<Candidate> {
    const { store, clock } = this.#deps;
    const { match, audiences } = live;
    const billing = { live, match, watching: audiences.attendance().watching };
    if (!match.rated || !isRatedMode(match.mode)) return billing;
    const guests = match.players.map(({ guest }) => guest);
    const ratingOf = await store.ratings.of(guests, match.mode, clock.now());
    return {
      ...billing,
      rating: guests.reduce((sum, guest) => sum + ratingOf(guest).rating, 0) / guests.length,
    };
  }
}
