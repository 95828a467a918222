import type { Database } from '../Tables.ts';

export class ModeratorStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async has(guest: string): Promise<boolean> {
    const row = await this.#db
      .selectFrom('moderators')
      .selectAll()
      .where('guest_id', '=', guest)
      .executeTakeFirst();
    return row !== undefined;
  }

  async handles(): Promise<string[]> {
    const rows = await this.#db
      .selectFrom('moderators')
      .innerJoin('guests', 'id', 'guest_id')
      .select('name')
      .execute();
    return rows.map(({ name }) => name).sort((one, other) => one.localeCompare(other, 'en'));
  }

  /** False if they are one already. */
  async add(guest: string): Promise<boolean> {
    const added = await this.#db
      .insertInto('moderators')
      .values({ guest_id: guest })
      .onConflict((conflict) => conflict.doNothing())
      .returning('guest_id')
      .execute();
    return added.length > 0;
  }

  /** False if they are none. */
  async remove(guest: string): Promise<boolean> {
    const removed = await this.#db
      .deleteFrom('moderators')
      .where('guest_id', '=', guest)
      .returning('guest_id')
      .execute();
    return removed.length > 0;
  }
}
