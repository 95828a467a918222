import { sql } from 'kysely';
import { blockBetween } from '../accounts/BlockStore.ts';
import { botOf } from '../accounts/Named.ts';
import { placeOf, type Wanted } from '../SeekerStore.ts';
import type { Database } from '../Tables.ts';

export interface RatedSeeker {
  readonly guest: string;
  /** The code that their match will have, if it is a rival who makes it. */
  readonly match: string;
  readonly rating: number;
  readonly since: number;
}

const SEEKER = ['guest_id as guest', 'match_id as match', 'rating', 'since'] as const;

/** Were there more than this near one rating, they would have paired among themselves. */
const MOST_CANDIDATES = 20;

/** The pool of accounts that wait for a rated quick match. */
export class RatedSeekerStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Gives the seeker as stored, which is another tab's if that was first. */
  async enter(
    wanted: Wanted,
    { guest, match, rating, since }: RatedSeeker,
    now: number,
    expiresAt: number,
  ): Promise<RatedSeeker> {
    await this.#db.deleteFrom('rated_seekers').where('expires_at', '<=', now).execute();
    return this.#db
      .insertInto('rated_seekers')
      .values({
        mode: placeOf(wanted),
        guest_id: guest,
        match_id: match,
        rating,
        since,
        expires_at: expiresAt,
      })
      .onConflict((conflict) => conflict.columns(['mode', 'guest_id']).doUpdateSet({ expires_at: expiresAt }))
      .returning(SEEKER)
      .executeTakeFirstOrThrow();
  }

  /** Undefined if the seeker waits no longer. */
  renew(match: string, expiresAt: number): Promise<RatedSeeker | undefined> {
    return this.#db
      .updateTable('rated_seekers')
      .set({ expires_at: expiresAt })
      .where('match_id', '=', match)
      .returning(SEEKER)
      .executeTakeFirst();
  }

  /** Those whom a seeker may meet, the nearest by rating first. People meet people, and a bot meets another owner's. */
  nearest(wanted: Wanted, { guest, rating }: RatedSeeker, now: number): Promise<RatedSeeker[]> {
    const [own, other] = [botOf(guest), botOf(sql.ref('rated_seekers.guest_id'))];
    return this.#db
      .selectFrom('rated_seekers')
      .select(SEEKER)
      .where('mode', '=', placeOf(wanted))
      .where('guest_id', '!=', guest)
      .where('expires_at', '>', now)
      .where(sql<boolean>`(coalesce(${own}, ${other}) is null or ${own} != ${other})`)
      .where(({ not }) => not(blockBetween(sql.ref('rated_seekers.guest_id'), guest)))
      .orderBy(sql`abs(rating - ${rating})`)
      .orderBy('since')
      .limit(MOST_CANDIDATES)
      .execute();
  }

  /** Takes both out of the pool, or neither if one has gone. */
  takeBoth(one: RatedSeeker, other: RatedSeeker): Promise<boolean> {
    const matches = [one.match, other.match].sort();
    return this.#db.transaction().execute(async (db) => {
      // Nodes that take their locks in the same order cannot deadlock.
      for (const match of matches) {
        const held = await db
          .updateTable('rated_seekers')
          .set({ since: sql.ref('since') })
          .where('match_id', '=', match)
          .returning('match_id')
          .executeTakeFirst();
        if (!held) return false;
      }
      await db.deleteFrom('rated_seekers').where('match_id', 'in', matches).execute();
      return true;
    });
  }

  /** False if the seeker was no longer there. */
  async leave(match: string): Promise<boolean> {
    const left = this.#db.deleteFrom('rated_seekers').where('match_id', '=', match).returning('match_id');
    return (await left.execute()).length > 0;
  }
}
