import { DAY, HOUR, MINUTE, type Mode } from '@lairlands/core';
import { FRIEND_LIMITS } from '@lairlands/protocol';
import { sql } from 'kysely';
import { blockBetween } from '../accounts/BlockStore.ts';
import { botOf } from '../accounts/Named.ts';
import { lockGuests } from '../lockGuests.ts';
import type { Database } from '../Tables.ts';

/** How long a challenger can still read of a decline. */
const DECLINED_MS = DAY;
/** A row that has had no match for this long was left by a kill. */
const CREATING_MS = MINUTE;

const IS_OPEN = sql<boolean>`exists (select 1 from matches where matches.id = challenges.match_id and status = 'open')`;

const ROW = [
  'match_id as match',
  'mode',
  'name as rival',
  botOf(sql.ref('guests.id')).as('rivalsOwner'),
  'declined_at as declinedAt',
] as const;

export interface Parties {
  readonly challenger: string;
  readonly challenged: string;
}

export interface ChallengeRow {
  readonly match: string;
  readonly mode: Mode;
  /** The other account's handle. */
  readonly rival: string;
  /** Null unless the rival is a bot. */
  readonly rivalsOwner: string | null;
  readonly declinedAt: number | null;
}

export type Reservation = 'reserved' | 'codeTaken' | 'alreadyPending' | 'tooManyPending' | 'tooOften';

/** For whom the open seats of challenges are kept. */
export class ChallengeStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Keeps a seat in the match that will have this code, if the challenger is within the limits. */
  reserve(match: string, { challenger, challenged }: Parties, now: number): Promise<Reservation> {
    return this.#db.transaction().execute(async (db) => {
      await lockGuests(db, [challenger]);
      await db
        .deleteFrom('challenges')
        .where('guest_id', '=', challenger)
        .where(sql`coalesce(declined_at, at)`, '<', now - DECLINED_MS)
        .where(({ not }) => not(IS_OPEN))
        .execute();
      const unaccepted = await db
        .selectFrom('challenges')
        .leftJoin('matches', 'matches.id', 'challenges.match_id')
        .select(['challenged_id', 'at', 'declined_at', 'status'])
        .where('guest_id', '=', challenger)
        .where(
          sql<boolean>`not exists (select 1 from seats
            where seats.guest_id = challenged_id and seats.match_id = challenges.match_id)`,
        )
        .execute();
      const pending = unaccepted.filter(
        ({ status, at, declined_at }) =>
          declined_at === null && (status === null ? at > now - CREATING_MS : status === 'open'),
      );
      const lately = unaccepted.filter((row) => row.challenged_id === challenged && row.at > now - HOUR);
      if (pending.some((row) => row.challenged_id === challenged)) return 'alreadyPending';
      if (pending.length >= FRIEND_LIMITS.pending) return 'tooManyPending';
      if (lately.length >= FRIEND_LIMITS.unaccepted) return 'tooOften';
      if (await db.selectFrom('matches').select('id').where('id', '=', match).executeTakeFirst())
        return 'codeTaken';
      await db
        .insertInto('challenges')
        .values({
          match_id: match,
          guest_id: challenger,
          challenged_id: challenged,
          at: now,
          declined_at: null,
        })
        .execute();
      return 'reserved';
    });
  }

  /** For a match that could not be created. */
  async release(match: string): Promise<void> {
    await this.#db.deleteFrom('challenges').where('match_id', '=', match).execute();
  }

  find(match: string): Promise<(Parties & Pick<ChallengeRow, 'declinedAt'>) | undefined> {
    return this.#db
      .selectFrom('challenges')
      .select(['guest_id as challenger', 'challenged_id as challenged', 'declined_at as declinedAt'])
      .where('match_id', '=', match)
      .executeTakeFirst();
  }

  async decline(match: string, now: number): Promise<void> {
    await this.#db
      .updateTable('challenges')
      .set({ declined_at: now })
      .where('match_id', '=', match)
      .execute();
  }

  /** Those that wait for this account's answer, newest first. */
  receivedBy(guest: string): Promise<ChallengeRow[]> {
    return this.#db
      .selectFrom('challenges')
      .innerJoin('matches', 'matches.id', 'match_id')
      .innerJoin('guests', 'guests.id', 'guest_id')
      .select(ROW)
      .where('challenged_id', '=', guest)
      .where('status', '=', 'open')
      .where('declined_at', 'is', null)
      .where(({ not }) => not(blockBetween(sql.ref('challenges.guest_id'), guest)))
      .orderBy('at', 'desc')
      .limit(FRIEND_LIMITS.shown)
      .execute();
  }

  /** Those that wait for an answer, and then those lately declined. Each kind is newest first. */
  sentBy(guest: string, now: number): Promise<ChallengeRow[]> {
    return this.#db
      .selectFrom('challenges')
      .innerJoin('matches', 'matches.id', 'match_id')
      .innerJoin('guests', 'guests.id', 'challenged_id')
      .select(ROW)
      .where('guest_id', '=', guest)
      .where((where) =>
        where.or([where('status', '=', 'open'), where('declined_at', '>', now - DECLINED_MS)]),
      )
      .orderBy(sql`declined_at is not null`)
      .orderBy('at', 'desc')
      .limit(FRIEND_LIMITS.shown)
      .execute();
  }
}
