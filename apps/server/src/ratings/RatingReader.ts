import type { Match } from '@lairlands/core';
import {
  type Answer,
  fail,
  isRatedMode,
  type Leaderboard,
  type MatchRatings,
  type ModeRecord,
  type Profile,
  type RatedMode,
  type SeatRating,
  tidyHandle,
  whyNotHandle,
} from '@lairlands/protocol';
import type { Clock } from '../platform/Clock.ts';
import type { Account } from '../store/accounts/AccountStore.ts';
import type { KnownGuest } from '../store/GuestStore.ts';
import type { Store } from '../store/Store.ts';
import { byMode } from './byMode.ts';

/** Puts together what is told of ratings. An `asker` may be a stranger, and so undefined. */
export class RatingReader {
  readonly #store: Store;
  readonly #clock: Clock;

  constructor(store: Store, clock: Clock) {
    this.#store = store;
    this.#clock = clock;
  }

  async profile(handle: string, asker: KnownGuest | undefined): Promise<Answer<Profile>> {
    const { accounts, guests, ratings, profiles } = this.#store;
    const player = whyNotHandle(handle) ? undefined : await accounts.byHandle(tidyHandle(handle));
    if (!player) return fail('unknownPlayer');
    const own = player.id === asker?.id;
    return {
      ok: true,
      handle: player.name,
      owner: player.owner && (await guests.named(player.owner)).name,
      own: own || undefined,
      ratings: await byMode((mode) =>
        ratings.ranked(player.id, mode, this.#clock.now(), !player.owner || 'bot'),
      ),
      records: await byMode((mode) => this.#record(player, mode, own ? undefined : asker)),
      recent: await profiles.recent(player.ids),
    };
  }

  leaders(mode: RatedMode, asker: KnownGuest | undefined): Promise<Leaderboard> {
    return this.#store.ratings.leaders(mode, this.#clock.now(), asker?.account && asker.id);
  }

  async ofMatch(id: string, { mode, rated, players }: Match): Promise<Answer<MatchRatings>> {
    if (!rated || !isRatedMode(mode)) return fail('notRatable', 'That match is not rated.');
    const { ratings, guests } = this.#store;
    const ids = players.filter(({ bot }) => !bot).map(({ guest }) => guest);
    // Read first, so that a match that ends meanwhile does not show its new rating as the old one.
    const present = await ratings.of(ids, mode, this.#clock.now());
    const seats: SeatRating[] = [];
    for (const [seat, guest] of ids.entries()) {
      if ((await guests.named(guest)).account)
        seats.push({ seat, ...((await ratings.moved(guest, id)) ?? { before: present(guest) }) });
    }
    return { ok: true, seats };
  }

  async #record({ id, ids }: Account, mode: RatedMode, asker: KnownGuest | undefined): Promise<ModeRecord> {
    const { ratings, profiles } = this.#store;
    return {
      history: await ratings.history(id, mode),
      heroes: await profiles.heroes(ids, mode),
      factions: await profiles.factions(ids, mode),
      yourScore: asker && (await profiles.scoreAgainst(asker.ids, ids, mode)),
    };
  }
}
