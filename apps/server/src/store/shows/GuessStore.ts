import { sql } from 'kysely';
import type { Database } from '../Tables.ts';

/** Whom spectators expect to win. */
export class GuessStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async of(match: string, guest: string): Promise<0 | 1 | undefined> {
    const row = await this.#db
      .selectFrom('winner_guesses')
      .select('side')
      .where('match_id', '=', match)
      .where('guest_id', '=', guest)
      .executeTakeFirst();
    return row?.side;
  }

  /** False if the match is not under way, whatever this node has heard of it. */
  async set(match: string, guest: string, side: 0 | 1): Promise<boolean> {
    const rows = await this.#db
      .insertInto('winner_guesses')
      .columns(['match_id', 'guest_id', 'side'])
      .expression(
        this.#db
          .selectFrom('matches')
          .select(['id', sql`cast(${guest} as text)`.as('guest'), sql.lit(side).as('side')])
          .where('id', '=', match)
          .where('status', '=', 'underWay'),
      )
      .onConflict((conflict) => conflict.columns(['match_id', 'guest_id']).doUpdateSet({ side }))
      .returning('side')
      .execute();
    return rows.length > 0;
  }

  async tally(match: string): Promise<[number, number]> {
    const rows = await this.#db
      .selectFrom('winner_guesses')
      .select(['side', sql<number>`count(*)`.as('guests')])
      .where('match_id', '=', match)
      .groupBy('side')
      .execute();
    const guestsFor = (side: number): number => rows.find((row) => row.side === side)?.guests ?? 0;
    return [guestsFor(0), guestsFor(1)];
  }
}

/** Where both have guessed, the guess of `into` stays. */
export async function mergeGuesses(db: Database, guest: string, into: string): Promise<void> {
  const guessed = db.selectFrom('winner_guesses').select('match_id').where('guest_id', '=', into);
  await db
    .deleteFrom('winner_guesses')
    .where('guest_id', '=', guest)
    .where('match_id', 'in', guessed)
    .execute();
  await db.updateTable('winner_guesses').set({ guest_id: into }).where('guest_id', '=', guest).execute();
}
