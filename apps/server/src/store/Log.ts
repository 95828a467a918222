import type { Match } from '@lairlands/core';
import { sql } from 'kysely';
import { batches } from './batches.ts';
import type { Commit, Step, StepRow, StepTrace } from './Step.ts';
import type { Purpose, StepRows } from './StepRows.ts';
import type { StepWriter } from './StepWriter.ts';
import type { Database } from './Tables.ts';

const TRACE = ['at', 'seat', 'command_id', 'events'] as const;

export interface Snapshot {
  readonly match: Match;
  /** Every step up to and with the one that the snapshot follows. */
  readonly steps: readonly StepTrace[];
}

/** The numbers of a match's last step and last line of chat. */
export interface Head {
  readonly id: string;
  readonly step: number;
  readonly line: number;
}

/** The steps of all matches: the one truth that everything else is rebuilt from. */
export class Log {
  readonly #db: Database;
  readonly #writer: StepWriter;
  readonly #rows: StepRows;

  constructor(db: Database, rows: StepRows, writer: StepWriter) {
    this.#db = db;
    this.#rows = rows;
    this.#writer = writer;
  }

  /** Resolves with the size of the step once it is on disk, or with 0 if another step already has its number. */
  commit(commit: Commit): Promise<number> {
    return this.#writer.write(commit);
  }

  drain(): Promise<void> {
    return this.#writer.drain();
  }

  /** With an `upTo` of 0, it is the match as it opened. */
  async lastSnapshot(id: string, upTo?: number): Promise<Snapshot | undefined> {
    const all = this.#db.selectFrom('steps').where('match_id', '=', id);
    const last = await (upTo === undefined ? all : all.where('number', '<=', upTo))
      .select(['number', 'snapshot'])
      .where('snapshot', 'is not', null)
      .orderBy('number', 'desc')
      .limit(1)
      .executeTakeFirst();
    if (!last?.snapshot) return this.#packedOpening(id);
    const steps: StepTrace[] = [];
    for await (const rows of this.#rows.within({ id, after: -1, upTo: last.number }, TRACE, 'play'))
      steps.push(...rows.map(traceOf));
    return { match: JSON.parse(last.snapshot), steps };
  }

  /** The steps after a number, a page at a time. */
  async *pagesAfter(id: string, after: number, purpose: Purpose = 'play'): AsyncGenerator<Step[]> {
    for await (const rows of this.#rows.within({ id, after }, [...TRACE, 'command', 'patch'], purpose))
      yield rows.map((row) => ({
        ...traceOf(row),
        command: JSON.parse(row.command),
        patch: JSON.parse(row.patch),
      }));
  }

  async stepsAfter(id: string, number: number): Promise<Step[]> {
    const steps: Step[] = [];
    for await (const page of this.pagesAfter(id, number)) steps.push(...page);
    return steps;
  }

  /** Whether the log has its first step, in a row or a pack. A deleted one has not. */
  async has(id: string): Promise<boolean> {
    const row = this.#db
      .selectFrom('steps')
      .select('match_id')
      .where('match_id', '=', id)
      .where('number', '=', 0);
    const pack = this.#db.selectFrom('packs').select('match_id').where('match_id', '=', id);
    return (await row.unionAll(pack).executeTakeFirst()) !== undefined;
  }

  async heads(ids: readonly string[]): Promise<Head[]> {
    const heads: Head[] = [];
    for (const batch of batches(ids)) {
      const query = this.#db
        .selectFrom('matches')
        .select([
          'id',
          sql<number>`(select max(number) from steps where match_id = matches.id)`.as('step'),
          sql<number>`coalesce((select max(number) from chat where match_id = matches.id), 0)`.as('line'),
        ])
        .where('id', 'in', batch);
      heads.push(...(await query.execute()));
    }
    return heads;
  }

  /** A pack keeps no other snapshot. */
  async #packedOpening(id: string): Promise<Snapshot | undefined> {
    // A step that was written as the log was being deleted may have outlived it.
    if (!(await this.has(id))) return undefined;
    for await (const [first] of this.#rows.upTo(id, 0, 'play'))
      if (first?.snapshot) return { match: JSON.parse(first.snapshot), steps: [traceOf(first)] };
    return undefined;
  }
}

function traceOf({
  number,
  at,
  seat,
  command_id,
  events,
}: Pick<StepRow, 'number' | (typeof TRACE)[number]>): StepTrace {
  return { number, at, seat, commandId: command_id, events: JSON.parse(events) };
}
