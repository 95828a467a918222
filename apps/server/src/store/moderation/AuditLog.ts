import type { Page } from '@lairlands/protocol';
import { type SelectQueryBuilder, sql } from 'kysely';
import { lockOwners } from '../lockGuests.ts';
import { pageOf } from '../pageOf.ts';
import type { Database, Tables } from '../Tables.ts';

export type AuditRow = Tables['audit_log'];

export type NewEntry = Pick<AuditRow, 'at' | 'act' | 'guest_id'> & Partial<Omit<AuditRow, 'number'>>;

/** It comes last in its transaction, since other entries wait for its commit. */
async function add(db: Database, entry: NewEntry): Promise<void> {
  const number = sql<number>`(select coalesce(max(number), 0) + 1 from audit_log)`;
  const insert = db
    .insertInto('audit_log')
    .values({ reason: '', network: 0, ...entry, number })
    .onConflict((conflict) => conflict.doNothing())
    .returning('number');
  // It finds no row when another node has just taken the number.
  while (!(await insert.executeTakeFirst()));
}

/** All that moderators and the operator have done. Nodes also follow it, to learn what they must show. */
export class AuditLog {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Does something to the entry's guest and logs it, both or neither. An `act` that changed nothing gives the reason. */
  record<Why>(
    entry: NewEntry,
    act: (db: Database, guest: string) => Promise<Why | undefined>,
  ): Promise<Why | undefined> {
    return this.#db.transaction().execute(async (db) => {
      const guest = (await lockOwners(db, [entry.guest_id]))(entry.guest_id);
      const whyNot = await act(db, guest);
      if (whyNot === undefined) await add(db, { ...entry, guest_id: guest });
      return whyNot;
    });
  }

  async lastNumber(): Promise<number> {
    const last = await this.#newestFirst().limit(1).executeTakeFirst();
    return last?.number ?? 0;
  }

  after(number: number): Promise<AuditRow[]> {
    return this.#db
      .selectFrom('audit_log')
      .selectAll()
      .where('number', '>', number)
      .orderBy('number')
      .execute();
  }

  find(number: number): Promise<AuditRow | undefined> {
    return this.#newestFirst().where('number', '=', number).executeTakeFirst();
  }

  page(page: number): Promise<Page<AuditRow>> {
    return pageOf(this.#newestFirst(), page);
  }

  #newestFirst(): SelectQueryBuilder<Tables, 'audit_log', AuditRow> {
    return this.#db.selectFrom('audit_log').selectAll().orderBy('number', 'desc');
  }
}
