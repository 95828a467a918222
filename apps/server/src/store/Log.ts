import type { Match } from '@lairlands/core';
import { type SelectQueryBuilder, sql } from 'kysely';
import { Pacer } from '../platform/Pacer.ts';
import { batches } from './batches.ts';
import type { Commit, Step, StepTrace } from './Step.ts';
import { StepWriter } from './StepWriter.ts';
import type { Database, Tables } from './Tables.ts';

/** A few milliseconds of work. A log can be a hundred times as long, and must not hold up other matches. */
export const STEPS_PER_PAGE = 250;

/** Those who read for each purpose share one lane, so that downloads do not hold up a match that is loading. */
type Purpose = 'play' | 'download';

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
  readonly #pacer = new Pacer();

  constructor(db: Database) {
    this.#db = db;
    this.#writer = new StepWriter(db);
  }

  /** Resolves with the size of the step once it is on disk, or with 0 if another step already has its number. */
  commit(commit: Commit): Promise<number> {
    return this.#writer.write(commit);
  }

  drain(): Promise<void> {
    return this.#writer.drain();
  }

  async lastSnapshot(id: string, upTo?: number): Promise<Snapshot | undefined> {
    const all = this.#db.selectFrom('steps').where('match_id', '=', id);
    const steps = upTo === undefined ? all : all.where('number', '<=', upTo);
    const last = await steps
      .select(['number', 'snapshot'])
      .where('snapshot', 'is not', null)
      .orderBy('number', 'desc')
      .limit(1)
      .executeTakeFirst();
    if (!last?.snapshot) return undefined;
    const traces = steps
      .select(['number', 'at', 'seat', 'command_id as commandId', 'events'])
      .where('number', '<=', last.number);
    const found: StepTrace[] = [];
    for await (const rows of this.#paged(traces, -1, 'play'))
      for (const row of rows) found.push({ ...row, events: JSON.parse(row.events) });
    return { match: JSON.parse(last.snapshot), steps: found };
  }

  /** The steps after a number, a page at a time. */
  async *pagesAfter(id: string, number: number, purpose: Purpose = 'play'): AsyncGenerator<Step[]> {
    const steps = this.#db
      .selectFrom('steps')
      .select(['number', 'at', 'seat', 'command_id as commandId', 'command', 'events', 'patch'])
      .where('match_id', '=', id);
    for await (const rows of this.#paged(steps, number, purpose))
      yield rows.map((row) => ({
        ...row,
        command: JSON.parse(row.command),
        events: JSON.parse(row.events),
        patch: JSON.parse(row.patch),
      }));
  }

  async stepsAfter(id: string, number: number): Promise<Step[]> {
    const steps: Step[] = [];
    for await (const page of this.pagesAfter(id, number)) steps.push(...page);
    return steps;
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

  /** Most reads end with the first page, which waits for nobody. */
  async *#paged<Row extends { number: number }>(
    query: SelectQueryBuilder<Tables, 'steps', Row>,
    after: number,
    purpose: Purpose,
  ): AsyncGenerator<Row[]> {
    const read = (number: number): Promise<Row[]> =>
      query.where('number', '>', number).orderBy('number').limit(STEPS_PER_PAGE).execute() as Promise<Row[]>;
    for (let rows = await read(after); rows.length > 0; ) {
      yield rows;
      const last = rows[STEPS_PER_PAGE - 1];
      rows = last ? await this.#pacer.run(purpose, () => read(last.number)) : [];
    }
  }
}
