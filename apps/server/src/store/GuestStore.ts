import type { Database } from './Tables.ts';

export interface Guest {
  readonly id: string;
  readonly name: string;
}

/** Guests, and the hashes of what proves to be them. */
export class GuestStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  add({ id, name }: Guest, tokenHash: string, now: number): Promise<void> {
    return this.#db.transaction().execute(async (db) => {
      await db.insertInto('guests').values({ id, name, created_at: now }).execute();
      await db.insertInto('tokens').values({ hash: tokenHash, guest_id: id }).execute();
    });
  }

  byToken(hash: string): Promise<Guest | undefined> {
    return this.#db
      .selectFrom('tokens')
      .innerJoin('guests', 'guests.id', 'guest_id')
      .select(['id', 'name'])
      .where('hash', '=', hash)
      .executeTakeFirst();
  }

  async nameOf(id: string): Promise<string> {
    return (await this.#db.selectFrom('guests').select('name').where('id', '=', id).executeTakeFirstOrThrow())
      .name;
  }

  async rename({ id, name }: Guest): Promise<void> {
    await this.#db.updateTable('guests').set({ name }).where('id', '=', id).execute();
  }

  /** A guest has one link at a time. */
  async setLink(guest: string, hash: string, expiresAt: number): Promise<void> {
    const link = { hash, expires_at: expiresAt };
    await this.#db
      .insertInto('device_links')
      .values({ guest_id: guest, ...link })
      .onConflict((conflict) => conflict.column('guest_id').doUpdateSet(link))
      .execute();
  }

  /** Uses up a link, and gives its guest one more token. */
  tradeLink(linkHash: string, tokenHash: string, now: number): Promise<void> {
    return this.#db.transaction().execute(async (db) => {
      const link = await db
        .deleteFrom('device_links')
        .where('hash', '=', linkHash)
        .where('expires_at', '>', now)
        .returning('guest_id')
        .executeTakeFirst();
      if (link) await db.insertInto('tokens').values({ hash: tokenHash, guest_id: link.guest_id }).execute();
    });
  }
}
