import { type DailyBoard, type DailyDelve, LIMITS } from '@lairlands/protocol';
import { type SelectQueryBuilder, sql } from 'kysely';
import type { GuestIds } from '../GuestStore.ts';
import { ownerOf } from '../ownerOf.ts';
import { countOf } from '../pageOf.ts';
import { mayBeRanked } from '../ratings/mayBeRanked.ts';
import type { Database, Tables } from '../Tables.ts';
import { resultOf } from './runResults.ts';

export type Day = Tables['days'];
export type RunRow = Tables['daily_runs'];

type Runs = SelectQueryBuilder<Tables, 'daily_runs', object>;

const OWNER = ownerOf(sql.ref('daily_runs.guest_id'));
const PRESENT_NAME = sql<string>`(select name from guests where id = ${OWNER})`;

/** Reads the daily Delves. Their runs are written with the steps of the matches, by `DELVE_KEEPER`. */
export class DailyStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  day(day: number): Promise<Day | undefined> {
    return this.#db.selectFrom('days').selectAll().where('day', '=', day).executeTakeFirst();
  }

  /** Gives the day as it is stored, which is another node's if that was first. */
  async addDay(day: Day): Promise<Day> {
    return this.#db
      .insertInto('days')
      .values(day)
      .onConflict((conflict) => conflict.column('day').doUpdateSet({ day: day.day }))
      .returningAll()
      .executeTakeFirstOrThrow();
  }

  /** Only a merged guest has more than one. They come in the order in which they ended, or else began. */
  runsOf(ids: GuestIds, day: number): Promise<RunRow[]> {
    return this.#db
      .selectFrom('daily_runs')
      .selectAll()
      .where('guest_id', 'in', ids)
      .where('day', '=', day)
      .orderBy('at')
      .orderBy('match_id')
      .execute();
  }

  async board(day: number, reader: GuestIds, now: number): Promise<DailyBoard> {
    const rows = await this.#ranked(day, now)
      .selectAll()
      .select(PRESENT_NAME.as('name'))
      .orderBy('score', 'desc')
      .orderBy('rounds')
      .orderBy('at')
      .orderBy('match_id')
      .limit(LIMITS.boardRows)
      .execute();
    const entries = rows.map((row, index) => ({
      rank: index + 1,
      name: row.name,
      ...resultOf(row),
      own: reader.includes(row.guest_id) || undefined,
    }));
    return {
      entries,
      total: rows.length < LIMITS.boardRows ? rows.length : await countOf(this.#ranked(day, now)),
    };
  }

  /** Of a run that is on the board, or would be if its guest had an account. */
  async rankOf({ day, score, rounds, at, match_id }: RunRow, now: number): Promise<number> {
    const higher = this.#ranked(day, now).where('score', '>', score);
    const quicker = this.#ranked(day, now)
      .where('score', '=', score)
      .where(sql<boolean>`(rounds, at, match_id) < (${rounds}, ${at}, ${match_id})`);
    return 1 + (await countOf(higher)) + (await countOf(quicker));
  }

  /** `guest` is one who has not been merged into another. */
  async streakOf(guest: string, today: number): Promise<DailyDelve['streak']> {
    const streaks = this.#db
      .selectFrom('daily_streaks')
      .select('days')
      .where('guest_id', '=', guest)
      .limit(1);
    const current = await streaks.where('last_day', '>=', today - 1).executeTakeFirst();
    const best = await streaks.orderBy('days', 'desc').executeTakeFirst();
    return { current: current?.days ?? 0, best: best?.days ?? 0 };
  }

  #ranked(day: number, now: number): Runs {
    return this.#db
      .selectFrom('daily_runs')
      .where('day', '=', day)
      .where('status', '=', 'ranked')
      .where(mayBeRanked(OWNER, now));
  }
}
