import { Pacer } from '../platform/Pacer.ts';
import { unpack } from './packs/packFormat.ts';
import type { StepRow } from './Step.ts';
import type { Database } from './Tables.ts';

/** A few milliseconds of work. A log can be a hundred times as long, and must not hold up other matches. */
export const STEPS_PER_PAGE = 250;

/** Those who read for each purpose share one lane, so that downloads do not hold up a match that is loading. */
export type Purpose = 'play' | 'download' | 'packing';

const EVERY_COLUMN = ['at', 'seat', 'command_id', 'command', 'events', 'patch', 'snapshot'] as const;

type Column = (typeof EVERY_COLUMN)[number];
type Rows<C extends Column> = Pick<StepRow, C | 'number'>[];

interface Span {
  readonly id: string;
  readonly after: number;
  readonly upTo?: number;
}

function lacking(id: string, step: number): Error {
  return new Error(`The log of ${id} lacks step ${step}.`);
}

/** Reads a match's steps a page at a time, from their rows or from its pack, even if they move meanwhile. */
export class StepRows {
  readonly #db: Database;
  readonly #pacer = new Pacer();

  constructor(db: Database) {
    this.#db = db;
  }

  upTo(id: string, upTo: number, purpose: Purpose): AsyncGenerator<StepRow[]> {
    return this.within({ id, after: -1, upTo }, EVERY_COLUMN, purpose);
  }

  /** Most reads end with the first page, which waits for nobody. */
  async *within<C extends Column>(
    span: Span,
    columns: readonly C[],
    purpose: Purpose,
  ): AsyncGenerator<Rows<C>> {
    const { id, upTo = Infinity } = span;
    let { after } = span;
    let missing: number | undefined;
    for (let rows = await this.#page(id, after, upTo, columns); rows[0]; ) {
      // The latest step is never packed, so packed ones show as a gap before it.
      const isPacked = rows[0].number > after + 1;
      if (isPacked && missing === after) throw lacking(id, after + 1);
      if (isPacked) missing = after;
      for await (const page of isPacked ? this.#packed(id, purpose) : [rows]) {
        const wanted = (page as Rows<C>).filter(({ number }) => number > after && number <= upTo);
        const gap = wanted.findIndex(({ number }, index) => number !== after + 1 + index);
        if (gap >= 0) throw lacking(id, after + 1 + gap);
        if (wanted.length > 0) yield wanted;
        after = wanted.at(-1)?.number ?? after;
        if (after >= upTo) return;
      }
      if (!isPacked && rows.length < STEPS_PER_PAGE) return;
      rows = await this.#pacer.run(purpose, () => this.#page(id, after, upTo, columns));
      // The log has been deleted, and what was read must not pass for all of it.
      if (isPacked && rows.length === 0) throw lacking(id, after + 1);
    }
  }

  #page<C extends Column>(id: string, after: number, upTo: number, columns: readonly C[]): Promise<Rows<C>> {
    return this.#db
      .selectFrom('steps')
      .select(['number', ...columns])
      .where('match_id', '=', id)
      .where('number', '>', after)
      .orderBy('number')
      .limit(Math.max(1, Math.min(STEPS_PER_PAGE, upTo - after)))
      .execute() as Promise<unknown> as Promise<Rows<C>>;
  }

  async *#packed(id: string, purpose: Purpose): AsyncGenerator<StepRow[]> {
    const found = await this.#db
      .selectFrom('packs')
      .select('log')
      .where('match_id', '=', id)
      .executeTakeFirst();
    if (!found) return;
    for await (const rows of unpack(found.log)) yield await this.#pacer.run(purpose, async () => rows);
  }
}
