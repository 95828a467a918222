import { endFollows } from '../friends/endFollows.ts';
import { type RawBuilder, sql } from 'kysely';
import { ownerOf } from '../ownerOf.ts';
import type { Database } from '../Tables.ts';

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

  async between(one: string, other: string): Promise<boolean> {
    const row = await this.#db.selectNoFrom(blockBetween(one, other).as('found')).executeTakeFirstOrThrow();
    return Boolean(row.found);
  }
}
