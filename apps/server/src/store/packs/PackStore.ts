import { sql } from 'kysely';
import type { StepRows } from '../StepRows.ts';
import type { Database } from '../Tables.ts';
import { pack, unpack } from './packFormat.ts';

/** One batch is packed in one transaction, which holds up the steps of live matches. */
const BATCH = { matches: 50, steps: 500 };

interface Packed {
  readonly id: string;
  readonly last: number;
  readonly log: Buffer;
}

/** Moves the steps of finished matches into one compressed row each. */
export class PackStore {
  readonly #db: Database;
  readonly #rows: StepRows;

  constructor(db: Database, rows: StepRows) {
    this.#db = db;
    this.#rows = rows;
  }

  /** Packs some of the matches that have been over since `before`. False if there are none. */
  async packSome(before: number, now: number): Promise<boolean> {
    const due = await this.#due(before);
    if (due.length === 0) return false;
    const packs: Packed[] = [];
    const faults: unknown[] = [];
    for (const { id, step } of await this.#claim(due, before, now)) {
      // A damaged log must not keep the rest of its batch from ever being packed.
      await pack(this.#rows.upTo(id, step - 1, 'packing')).then(
        (log) => packs.push({ id, last: step - 1, log }),
        (error) => faults.push(error),
      );
    }
    await this.#db.transaction().execute(async (db) => {
      for (const each of packs) await replaceRows(db, each, now);
    });
    if (faults.length > 0) throw faults[0];
    return true;
  }

  /** How many steps all packs hold. */
  async countSteps(): Promise<number> {
    const { steps } = await this.#db
      .selectFrom('packs')
      .select(sql<number>`coalesce(sum(last + 1), 0)`.as('steps'))
      .executeTakeFirstOrThrow();
    return steps;
  }

  async #due(before: number): Promise<string[]> {
    const rows = await this.#db
      .selectFrom('matches')
      .select(['id', 'step'])
      .where('unpacked_since', '<', before)
      .orderBy('unpacked_since')
      .limit(BATCH.matches)
      .execute();
    const batch: string[] = [];
    let steps = 0;
    for (const { id, step } of rows) {
      if (steps < BATCH.steps) batch.push(id);
      steps += step;
    }
    // Nodes that take their locks in the same order cannot deadlock.
    return batch.sort();
  }

  /** Puts them at the back of the queue, so other nodes pass them over, and a kill or a fault only delays them. */
  #claim(ids: readonly string[], before: number, now: number): Promise<{ id: string; step: number }[]> {
    return this.#db.transaction().execute(async (db) => {
      const claimed = [];
      for (const id of ids) {
        const claim = db
          .updateTable('matches')
          .set({ unpacked_since: now })
          .where('id', '=', id)
          .where('unpacked_since', '<', before)
          .returning(['id', sql<number>`(select max(number) from steps where match_id = ${id})`.as('step')]);
        claimed.push(...(await claim.execute()));
      }
      return claimed;
    });
  }
}

/** It does nothing if the log has changed since it was claimed. */
async function replaceRows(db: Database, { id, last, log }: Packed, claimedAt: number): Promise<void> {
  const ended = sql<number>`coalesce((select max(ended_at) from seats where match_id = ${id}), created_at)`;
  const match = await db
    .updateTable('matches')
    .set({ unpacked_since: null })
    .where('id', '=', id)
    .where('unpacked_since', '=', claimedAt)
    .returning(ended.as('ended_at'))
    .executeTakeFirst();
  if (!match) return;
  await db
    .insertInto('packs')
    .values({ match_id: id, last, log, ...match })
    .onConflict((conflict) => conflict.column('match_id').doUpdateSet({ last, log }))
    .execute();
  await db.deleteFrom('steps').where('match_id', '=', id).where('number', '<=', last).execute();
}

/** Makes rows of all of a match's steps, for a transaction that is about to rewrite some, and locks the match. */
export async function openForRewriting(db: Database, id: string): Promise<void> {
  // This voids a claim, and has the match packed again.
  await db
    .updateTable('matches')
    .set({ unpacked_since: sql`case when status = 'over' then 0 end` })
    .where('id', '=', id)
    .execute();
  const found = await db.deleteFrom('packs').where('match_id', '=', id).returning('log').executeTakeFirst();
  if (!found) return;
  for await (const rows of unpack(found.log))
    await db
      .insertInto('steps')
      .values(rows.map((row) => ({ ...row, match_id: id })))
      .execute();
}
