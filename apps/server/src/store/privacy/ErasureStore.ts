import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import { type GuestIds, GuestStore } from '../GuestStore.ts';
import { ownerOf } from '../ownerOf.ts';
import type { Database, Tables } from '../Tables.ts';
import { writtenBy } from './writtenBy.ts';

export type Erasure = Tables['erasures'] & { readonly ids: GuestIds };

const MATCHES_AT_ONCE = 100;

/** Call it in the transaction that gives the guest their new name. One who is `leaving` also gives up their matches. */
export async function askErasure(db: Database, guest: string, leaving = false): Promise<void> {
  const afresh = { id: randomBytes(6).toString('hex'), done_to: '' };
  await db
    .insertInto('erasures')
    .values({ guest_id: guest, leaving: leaving ? 1 : 0, ...afresh })
    .onConflict((conflict) =>
      conflict.column('guest_id').doUpdateSet({ ...afresh, ...(leaving && { leaving: 1 }) }),
    )
    .execute();
}

/** The erasures that are under way, which outlast a kill. */
export class ErasureStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async next(): Promise<Erasure | undefined> {
    const row = await this.#db.selectFrom('erasures').selectAll().limit(1).executeTakeFirst();
    return row && { ...row, ids: await new GuestStore(this.#db).idsOf(row.guest_id) };
  }

  /** The new names of those among these guests whose old ones are still being removed. */
  async namesToCome(ids: readonly string[]): Promise<Map<string, string>> {
    const rows = await this.#db
      .selectFrom('guests as asked')
      .innerJoin('erasures', (join) => join.on('erasures.guest_id', '=', ownerOf(sql.ref('asked.id'))))
      .innerJoin('guests', 'guests.id', 'erasures.guest_id')
      .select(['asked.id', 'guests.name'])
      .where('asked.id', 'in', ids)
      .execute();
    return new Map(rows.map(({ id, name }) => [id, name]));
  }

  /** Some of the matches that are left, in order. */
  async matchesOf({ ids, done_to }: Erasure): Promise<string[]> {
    const rows = await this.#db
      .selectFrom('seats')
      .select('match_id')
      .distinct()
      .where('guest_id', 'in', ids)
      .where('match_id', '>', done_to)
      .orderBy('match_id')
      .limit(MATCHES_AT_ONCE)
      .execute();
    return rows.map(({ match_id }) => match_id);
  }

  async noteProgress({ id }: Erasure, match: string): Promise<void> {
    await this.#db.updateTable('erasures').set({ done_to: match }).where('id', '=', id).execute();
  }

  /** Gives the new name to what is kept outside the logs, and ends the erasure. */
  finish({ id, guest_id, ids }: Erasure, name: string): Promise<void> {
    return this.#db.transaction().execute(async (db) => {
      const played = db.selectFrom('seats').select('match_id').where('guest_id', 'in', ids);
      await db
        .updateTable('seats')
        .set({ rival: name })
        .where('match_id', 'in', played)
        .where('guest_id', 'not in', ids)
        .where('rival', 'is not', null)
        .execute();
      await db.updateTable('chat').set({ name }).where(writtenBy(ids)).execute();
      await db
        .updateTable('guests')
        .set({ name })
        .where('id', 'in', ids)
        .where('id', '!=', guest_id)
        .execute();
      await db.deleteFrom('erasures').where('id', '=', id).execute();
    });
  }
}
