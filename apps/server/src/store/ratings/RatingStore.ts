import {
  type Leaderboard,
  LIMITS,
  RATINGS,
  type RankedRating,
  type RatedMode,
  type Rating,
  type RatingPoint,
  type SeatRating,
} from '@lairlands/protocol';
import { type SelectQueryBuilder, sql } from 'kysely';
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

  async ranked(guest: string, mode: RatedMode, now: number): Promise<RankedRating> {
    const own = (await this.of([guest], mode, now))(guest);
    const board = this.#board(mode, now);
    if (!(await board.select('rating').where('guest_id', '=', guest).executeTakeFirst())) return own;
    const above = board.where(
      sql<boolean>`(rating > ${own.rating} or (rating = ${own.rating} and guest_id < ${guest}))`,
    );
    return { ...own, rank: 1 + (await countOf(above)) };
  }

  /** `asker` is an account. */
  async leaders(mode: RatedMode, now: number, asker?: string): Promise<Leaderboard> {
    const board = this.#board(mode, now);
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

  #board(mode: RatedMode, now: number): SelectQueryBuilder<Tables, 'ratings', object> {
    return this.#db
      .selectFrom('ratings')
      .where('mode', '=', mode)
      .where('settled_until', '>', now)
      .where(mayBeRanked(sql.ref('ratings.guest_id'), now));
  }
}
