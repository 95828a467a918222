import { type RawBuilder, sql } from 'kysely';
import { endFollows } from '../friends/endFollows.ts';
import { ownerOf } from '../ownerOf.ts';
import type { Database } from '../Tables.ts';
import { NAMED, type Named, namedBy } from './Named.ts';

/** Whether either guest has blocked the other, by whatever ids they go. */
export function blockBetween(
  one: RawBuilder<string> | string,
  other: RawBuilder<string> | string,
): RawBuilder<boolean> {
  const [first, second] = [ownerOf(one), ownerOf(other)];
  return sql<boolean>`exists (select 1 from blocks
    where (blocks.guest_id = ${first} and blocked_id = ${second}) or (blocks.guest_id = ${second} and blocked_id = ${first}))`;
}

/** Who will have nothing to do with whom. Its ids are never those of merged guests. */
export class BlockStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async add(guest: string, blocked: string, now: number): Promise<void> {
    await this.#db
      .insertInto('blocks')
      .values({ guest_id: ownerOf(guest), blocked_id: ownerOf(blocked), at: now })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await endFollows(this.#db, guest, blocked);
  }

  async remove(guest: string, blocked: string): Promise<void> {
    await this.#db
      .deleteFrom('blocks')
      .where('guest_id', '=', guest)
      .where('blocked_id', '=', blocked)
      .execute();
  }

  /** Those whom a guest has blocked, the latest first. */
  async of(guest: string): Promise<(Named & { id: string })[]> {
    const rows = await this.#db
      .selectFrom('blocks')
      .innerJoin('guests', 'guests.id', 'blocked_id')
      .leftJoin('accounts', 'accounts.guest_id', 'blocked_id')
      .select(['guests.id', ...NAMED])
      .where('blocks.guest_id', '=', guest)
      .orderBy('blocks.at', 'desc')
      .orderBy('guests.id')
      .execute();
    return rows.map((row) => ({ id: row.id, ...namedBy(row) }));
  }

  /** Who has blocked any of these guests, who may be named by any of their ids. */
  against(ids: readonly string[]): Promise<{ blocker: string; blocked: string }[]> {
    return this.#db
      .selectFrom('guests')
      .innerJoin('blocks', (join) => join.on('blocked_id', '=', ownerOf(sql.ref('guests.id'))))
      .select(['blocks.guest_id as blocker', 'guests.id as blocked'])
      .where('guests.id', 'in', ids)
      .execute();
  }

  async between(one: string, other: string): Promise<boolean> {
    const row = await this.#db.selectNoFrom(blockBetween(one, other).as('found')).executeTakeFirstOrThrow();
    return Boolean(row.found);
  }
}
