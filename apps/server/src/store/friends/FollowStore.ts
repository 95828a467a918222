import type { Mode } from '@lairlands/core';
import { FRIEND_LIMITS } from '@lairlands/protocol';
import { sql } from 'kysely';
import { blockBetween } from '../accounts/BlockStore.ts';
import type { Guest } from '../GuestStore.ts';
import { lockGuests } from '../lockGuests.ts';
import { ownerOf } from '../ownerOf.ts';
import type { Database } from '../Tables.ts';

export interface Followed extends Guest {
  readonly bot?: true;
  readonly followsBack: boolean;
}

/** A seat in a match that is under way. */
export interface Seating {
  readonly guest: string;
  readonly match: string;
  readonly seat: number;
  readonly mode: Mode;
  readonly listed: 0 | 1;
}

const UNBLOCKED = sql<boolean>`not ${blockBetween(sql.ref('follows.guest_id'), sql.ref('follows.followed_id'))}`;
const MUTUAL = sql<boolean>`exists (select 1 from follows as back
  where back.guest_id = follows.followed_id and back.followed_id = follows.guest_id)`;

/** Which accounts follow which. */
export class FollowStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** False if the account follows as many others as it may. */
  add(guest: string, followed: string, now: number): Promise<boolean> {
    return this.#db.transaction().execute(async (db) => {
      await lockGuests(db, [guest]);
      const { others } = await db
        .selectFrom('follows')
        .innerJoin('accounts', 'accounts.guest_id', 'followed_id')
        .select(sql<number>`count(*)`.as('others'))
        .where('follows.guest_id', '=', guest)
        .where('followed_id', '!=', followed)
        .executeTakeFirstOrThrow();
      if (others >= FRIEND_LIMITS.following) return false;
      await db
        .insertInto('follows')
        .values({ guest_id: guest, followed_id: followed, at: now })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      return true;
    });
  }

  async remove(guest: string, followed: string): Promise<void> {
    await this.#db
      .deleteFrom('follows')
      .where('guest_id', '=', guest)
      .where('followed_id', '=', followed)
      .execute();
  }

  async followedBy(guest: string): Promise<Followed[]> {
    const rows = await this.#db
      .selectFrom('follows')
      .innerJoin('accounts', 'accounts.guest_id', 'followed_id')
      .innerJoin('guests', 'guests.id', 'followed_id')
      .select(['guests.id', 'guests.name', 'bot_of', MUTUAL.as('mutual')])
      .where('follows.guest_id', '=', guest)
      .where(UNBLOCKED)
      .execute();
    return rows.map(({ id, name, bot_of, mutual }) => ({
      id,
      name,
      bot: bot_of !== null || undefined,
      followsBack: Boolean(mutual),
    }));
  }

  /** The handles of the newest followers who are not followed back. */
  async followersOf(guest: string): Promise<string[]> {
    const rows = await this.#db
      .selectFrom('follows')
      .innerJoin('accounts', 'accounts.guest_id', 'follows.guest_id')
      .innerJoin('guests', 'guests.id', 'follows.guest_id')
      .select('guests.name')
      .where('followed_id', '=', guest)
      .where(UNBLOCKED)
      .where(({ not }) => not(MUTUAL))
      .orderBy('follows.at', 'desc')
      .limit(FRIEND_LIMITS.shown)
      .execute();
    return rows.map(({ name }) => name);
  }

  /** Newest first, by whatever ids the matches know these accounts. */
  async seatsOf(guests: readonly string[]): Promise<Seating[]> {
    if (guests.length === 0) return [];
    const ids = this.#db
      .selectFrom('guests')
      .select('id')
      .where('id', 'in', guests)
      .unionAll(this.#db.selectFrom('merged_guests').select('id').where('into_id', 'in', guests));
    return this.#db
      .selectFrom('seats')
      .innerJoin('matches', 'matches.id', 'match_id')
      .select([
        ownerOf(sql.ref('seats.guest_id')).as('guest'),
        'match_id as match',
        'seat',
        'seats.mode',
        'listed',
      ])
      .where('seats.guest_id', 'in', ids)
      .where('ended_at', 'is', null)
      .where('status', '=', 'underWay')
      .orderBy('created_at', 'desc')
      .execute();
  }
}
