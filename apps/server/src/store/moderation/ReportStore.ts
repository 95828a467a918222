import type { Page } from '@lairlands/protocol';
import type { SelectQueryBuilder } from 'kysely';
import { ownerOf } from '../ownerOf.ts';
import { pageOf } from '../pageOf.ts';
import type { Database, Tables } from '../Tables.ts';

/** What the reporter saw. */
export interface Evidence {
  readonly quotes: readonly string[];
  readonly match?: string;
  readonly line?: number;
  readonly tournament?: string;
  readonly chat: readonly { readonly number: number; readonly guest: string; readonly text: string }[];
}

export type StoredReport = Omit<Tables['reports'], 'open' | 'evidence'> & { readonly evidence: Evidence };

function read({ open: _, evidence, ...report }: Tables['reports']): StoredReport {
  return { ...report, evidence: JSON.parse(evidence) };
}

export class ReportStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Adds a report once, however often its id comes. */
  async add({ reporter_id, accused_id, evidence, ...report }: StoredReport): Promise<void> {
    await this.#db
      .insertInto('reports')
      .values({
        ...report,
        open: 1,
        reporter_id: ownerOf(reporter_id),
        accused_id: ownerOf(accused_id),
        evidence: JSON.stringify(evidence),
      })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  /** Nobody is shown a report about themselves, which would tell them who made it. */
  async findFor(moderator: string, id: string): Promise<StoredReport | undefined> {
    const row = await this.#openTo(moderator).where('id', '=', id).executeTakeFirst();
    return row && read(row);
  }

  async pageFor(moderator: string, page: number): Promise<Page<StoredReport>> {
    const found = await pageOf(this.#openTo(moderator).orderBy('at', 'desc').orderBy('id'), page);
    return { ...found, rows: found.rows.map(read) };
  }

  /** False if it was not open. */
  async close(id: string): Promise<boolean> {
    const closed = await this.#db
      .updateTable('reports')
      .set({ open: 0, note: '', evidence: '' })
      .where('id', '=', id)
      .where('open', '=', 1)
      .returning('id')
      .execute();
    return closed.length > 0;
  }

  #openTo(moderator: string): SelectQueryBuilder<Tables, 'reports', Tables['reports']> {
    return this.#db
      .selectFrom('reports')
      .selectAll()
      .where('open', '=', 1)
      .where('accused_id', '!=', moderator);
  }
}
