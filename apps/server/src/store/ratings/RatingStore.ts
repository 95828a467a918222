import type { AccountMark } from '@lairlands/core';
import {
  type Leaderboard,
  LIMITS,
  RATINGS,
  type RankedRating,
  type RatedMode,
  type Rating,
  type RatingPoint,
  type Rung,
  type SeatRating,
} from '@lairlands/protocol';
import { type SelectQueryBuilder, sql } from 'kysely';
import { botOf } from '../accounts/Named.ts';
import { countOf } from '../pageOf.ts';
import type { Database, Tables } from '../Tables.ts';
import { ratingOf } from './glicko.ts';
import { mayBeRanked } from './mayBeRanked.ts';
import { readSkills } from './readSkills.ts';

/** Reads ratings. They are written with the steps of the matches, by `rateMatches`. Each `now` is the clock's. */
export class RatingStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Gives the rating of any of these guests. One who has played no rated match has the starting one. */
  async of(guests: readonly string[], mode: RatedMode, now: number): Promise<(guest: string) => Rating> {
    const skillOf = await readSkills(this.#db, guests, mode, now);
    return (guest) => {
      const { rating, deviation, matches } = skillOf(guest);
      return ratingOf(rating, deviation, matches);
    };
  }

  async ranked(guest: string, mode: RatedMode, now: number, kind: AccountMark = true): Promise<RankedRating> {
    const own = (await this.of([guest], mode, now))(guest);
    const board = this.#board(mode, now, kind);
    if (!(await board.select('rating').where('guest_id', '=', guest).executeTakeFirst())) return own;
    const above = board.where(
      sql<boolean>`(rating > ${own.rating} or (rating = ${own.rating} and guest_id < ${guest}))`,
    );
    return { ...own, rank: 1 + (await countOf(above)) };
  }

  /** `asker` is an account. */
  async leaders(mode: RatedMode, now: number, asker?: string): Promise<Leaderboard> {
    const board = this.#board(mode, now, true);
    const rows = await board
      .innerJoin('guests', 'guests.id', 'guest_id')
      .select(['guest_id', 'name as handle', 'rating', 'matches', 'hero'])
      .orderBy('rating', 'desc')
      .orderBy('guest_id')
      .limit(LIMITS.boardRows)
      .execute();
    return {
      entries: rows.map(({ guest_id, ...row }, index) => ({
        rank: index + 1,
        ...row,
        own: guest_id === asker || undefined,
      })),
      total: rows.length < LIMITS.boardRows ? rows.length : await countOf(board),
      own: asker === undefined ? undefined : await this.ranked(asker, mode, now),
    };
  }

  async ladder(
    mode: RatedMode,
    now: number,
    asker?: string,
  ): Promise<{ entries: (Omit<Rung, 'online'> & { id: string })[]; total: number }> {
    const board = this.#board(mode, now, 'bot');
    const rows = await board
      .innerJoin('guests', 'guests.id', 'guest_id')
      .innerJoin('guests as owner', (join) => join.on('owner.id', '=', botOf(sql.ref('ratings.guest_id'))))
      .select(['guests.id', 'guests.name as handle', 'owner.name as owner', 'owner.id as ownerId'])
      .select(['rating', 'matches', 'hero', 'settled_until'])
      .orderBy('rating', 'desc')
      .orderBy('guest_id')
      .limit(LIMITS.boardRows)
      .execute();
    return {
      entries: rows.map(({ ownerId, settled_until, ...row }, index) => ({
        rank: index + 1,
        ...row,
        provisional: settled_until <= now,
        own: ownerId === asker || undefined,
      })),
      total: rows.length < LIMITS.boardRows ? rows.length : await countOf(board),
    };
  }

  async history(guest: string, mode: RatedMode): Promise<RatingPoint[]> {
    const rows = await this.#db
      .selectFrom('rated_results')
      .select(['rating', 'deviation', 'at'])
      .where('guest_id', '=', guest)
      .where('mode', '=', mode)
      .orderBy('number', 'desc')
      .limit(RATINGS.historyLength)
      .execute();
    return rows.reverse();
  }

  /** What a match did to a guest's rating, if anything. */
  async moved(guest: string, match: string): Promise<Omit<SeatRating, 'seat'> | undefined> {
    const row = await this.#db
      .selectFrom('rated_results')
      .selectAll()
      .where('guest_id', '=', guest)
      .where('match_id', '=', match)
      .executeTakeFirst();
    return (
      row && {
        before: ratingOf(row.rating_before, row.deviation_before, row.number - 1),
        after: ratingOf(row.rating, row.deviation, row.number),
      }
    );
  }

  /** The ladder also has provisional ratings, so that an author sees a bot on it after its first match. */
  #board(mode: RatedMode, now: number, kind: AccountMark): SelectQueryBuilder<Tables, 'ratings', object> {
    const all = this.#db
      .selectFrom('ratings')
      .where('mode', '=', mode)
      .where(mayBeRanked(sql.ref('ratings.guest_id'), now, kind));
    return kind === 'bot' ? all : all.where('settled_until', '>', now);
  }
}
