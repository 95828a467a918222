import type { Database } from '../Tables.ts';

/** What each channel of the TV shows, which all nodes agree on. */
export class ChannelStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async matchOn(name: string): Promise<string | undefined> {
    const row = await this.#db
      .selectFrom('channels')
      .select('match_id')
      .where('name', '=', name)
      .executeTakeFirst();
    return row?.match_id;
  }

  /** Does nothing if the channel no longer shows `from`, so of nodes that race, the first wins. */
  async turn(name: string, from: string | undefined, to: string | undefined): Promise<void> {
    const db = this.#db;
    if (from !== undefined) {
      await (to === undefined
        ? db.deleteFrom('channels').where('name', '=', name).where('match_id', '=', from)
        : db
            .updateTable('channels')
            .set({ match_id: to })
            .where('name', '=', name)
            .where('match_id', '=', from)
      ).execute();
    } else if (to !== undefined) {
      await db
        .insertInto('channels')
        .values({ name, match_id: to })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
  }
}
