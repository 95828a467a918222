import { CompiledQuery } from 'kysely';
import { runForEach } from './LibsqlDriver.ts';
import type { Database, Tables } from './Tables.ts';

type Row = Tables['steps'];

/** Says of each row whether it went in. Of two for one step, only the first can. */
export type InsertSteps = (db: Database, rows: readonly Row[]) => Promise<boolean[]>;

const COLUMNS = [
  'match_id',
  'number',
  'at',
  'seat',
  'command_id',
  'command',
  'events',
  'patch',
  'snapshot',
] as const;

// Written out, since building these with Kysely costs about as much as running them.
const INSERT = `insert into steps (${COLUMNS}) values`;
const INSERT_ONE = `${INSERT} (${COLUMNS.map(() => '?')}) on conflict do nothing`;
/** By the number of rows. */
const insertions: string[] = [];

function insertionOf(rows: number): string {
  insertions[rows] ??= `${INSERT} ${Array.from(
    { length: rows },
    (_, row) => `(${COLUMNS.map((_, column) => `$${row * COLUMNS.length + column + 1}`)})`,
  )} on conflict do nothing returning match_id || ':' || number as key`;
  return insertions[rows];
}

function valuesOf(row: Row): unknown[] {
  return COLUMNS.map((column) => row[column]);
}

/** For SQLite, where a statement for each size of batch costs more to prepare than it saves. */
export const insertOneByOne: InsertSteps = (db, rows) => runForEach(db, INSERT_ONE, rows.map(valuesOf));

/** For PostgreSQL, where each statement is a round trip. */
export const insertAtOnce: InsertSteps = async (db, rows) => {
  const query = CompiledQuery.raw(insertionOf(rows.length), rows.flatMap(valuesOf));
  const inserted = new Set((await db.executeQuery<{ key: string }>(query)).rows.map(({ key }) => key));
  return rows.map(({ match_id, number }) => inserted.delete(`${match_id}:${number}`));
};
