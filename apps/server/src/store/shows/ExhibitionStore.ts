import type { Mode } from '@lairlands/core';
import { deleteLogs } from '../deleteLogs.ts';
import type { Database } from '../Tables.ts';

export interface Exhibition {
  readonly number: number;
  readonly mode: Mode;
  readonly match: string;
}

/** The matches that bots play for the TV. */
export class ExhibitionStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** The newest first. */
  async all(): Promise<(Exhibition & { isOver: boolean })[]> {
    const rows = await this.#db
      .selectFrom('exhibitions')
      .leftJoin('matches', 'matches.id', 'match_id')
      .select(['number', 'exhibitions.mode', 'match_id as match', 'status'])
      .orderBy('number', 'desc')
      .execute();
    return rows.map(({ status, ...exhibition }) => ({ ...exhibition, isOver: status === 'over' }));
  }

  /** Does nothing if another has its number. */
  async add({ number, mode, match }: Exhibition): Promise<void> {
    await this.#db
      .insertInto('exhibitions')
      .values({ number, mode, match_id: match })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  /** Leaves its match alone. */
  async remove({ match }: Exhibition): Promise<void> {
    await this.#db.deleteFrom('exhibitions').where('match_id', '=', match).execute();
  }

  /** Deletes those up to a number, with their matches and all that was said of them. */
  async deleteUpTo(number: number): Promise<void> {
    await this.#db.transaction().execute(async (db) => {
      const old = await db
        .deleteFrom('exhibitions')
        .where('number', '<=', number)
        .returning('match_id')
        .execute();
      const ids = old.map(({ match_id }) => match_id);
      if (ids.length === 0) return;
      // First, so that a match which is being packed is waited for.
      await db.deleteFrom('matches').where('id', 'in', ids).execute();
      await deleteLogs(db, ids);
    });
  }
}
