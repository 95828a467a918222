import type { Guest, GuestIds } from '../GuestStore.ts';
import type { Database } from '../Tables.ts';

export interface Account extends Guest {
  readonly ids: GuestIds;
}

function lookupOf(handle: string): string {
  return handle.toLowerCase();
}

/** An account is never merged into another guest, so its id lasts. */
export class AccountStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** False if the handle is taken, or the guest has one. */
  add({ id, name }: Guest, password: string, now: number): Promise<boolean> {
    return this.#db.transaction().execute(async (db) => {
      const added = await db
        .insertInto('accounts')
        .values({ guest_id: id, lookup: lookupOf(name), password, created_at: now })
        .onConflict((conflict) => conflict.doNothing())
        .returning('guest_id')
        .executeTakeFirst();
      if (added) await db.updateTable('guests').set({ name }).where('id', '=', id).execute();
      return added !== undefined;
    });
  }

  /** In whatever letter case. */
  async byHandle(handle: string): Promise<Account | undefined> {
    const rows = await this.#db
      .selectFrom('accounts')
      .innerJoin('guests', 'guests.id', 'guest_id')
      .leftJoin('merged_guests', 'into_id', 'guests.id')
      .select(['guests.id', 'name', 'merged_guests.id as merged'])
      .where('lookup', '=', lookupOf(handle))
      .execute();
    if (!rows[0]) return undefined;
    const { id, name } = rows[0];
    return { id, name, ids: [id, ...rows.flatMap(({ merged }) => merged ?? [])] };
  }
}
