import { CompiledQuery } from 'kysely';
import { ROWS_PER_STATEMENT } from './batches.ts';
import { listMatches } from './listMatches.ts';
import type { Commit } from './Step.ts';
import type { Database, Tables } from './Tables.ts';

const SNAPSHOT_EVERY = 100;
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

/** By the number of rows. */
const insertions: string[] = [];

interface Pending {
  readonly commit: Commit;
  readonly resolve: (bytes: number) => void;
  readonly reject: (error: unknown) => void;
}

/** Commits all the steps of one event-loop tick together, so that they share one sync to disk. */
export class StepWriter {
  readonly #db: Database;
  readonly #pending: Pending[] = [];
  #flushing: Promise<void> | undefined;

  constructor(db: Database) {
    this.#db = db;
  }

  write(commit: Commit): Promise<number> {
    return new Promise((resolve, reject) => {
      this.#pending.push({ commit, resolve, reject });
      this.#flushing ??= this.#flush();
    });
  }

  async drain(): Promise<void> {
    await this.#flushing;
  }

  async #flush(): Promise<void> {
    while (this.#pending.length > 0) {
      await new Promise(setImmediate);
      const batch = this.#pending.splice(0, ROWS_PER_STATEMENT);
      // Nodes that take their locks in the same order cannot deadlock.
      const commits = batch
        .map(({ commit }) => commit)
        .sort((one, other) => Number(one.id > other.id) - Number(one.id < other.id));
      try {
        const winners = commits.some(({ listing }) => listing)
          ? await this.#db.transaction().execute((transaction) => insert(transaction, commits))
          : await insert(this.#db, commits);
        for (const { commit, resolve } of batch) resolve(winners.get(commit) ?? 0);
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    this.#flushing = undefined;
  }
}

/** Written out, since building it with Kysely costs about as much as running it. Both databases take `$1`. */
function insertionOf(rows: number): string {
  insertions[rows] ??= `insert into steps (${COLUMNS}) values ${Array.from(
    { length: rows },
    (_, row) => `(${COLUMNS.map((_, column) => `$${row * COLUMNS.length + column + 1}`)})`,
  )} on conflict do nothing returning match_id || ':' || number as key`;
  return insertions[rows];
}

async function insert(db: Database, commits: readonly Commit[]): Promise<Map<Commit, number>> {
  const given = new Map(commits.map((commit) => [commit, rowOf(commit)]));
  const values = [...given.values()].flatMap((row) => COLUMNS.map((column) => row[column]));
  const { rows } = await db.executeQuery<{ key: string }>(CompiledQuery.raw(insertionOf(given.size), values));
  const inserted = new Set(rows.map(({ key }) => key));
  // Of two commits for one step, the row is the first one's.
  const winners = [...given].filter(([{ id, step }]) => inserted.delete(`${id}:${step.number}`));
  await listMatches(
    db,
    winners.map(([commit]) => commit),
  );
  return new Map(winners.map(([commit, row]) => [commit, sizeOf(row)]));
}

/** Steps are nearly all ASCII, so characters will do for bytes. */
function sizeOf({ command_id, command, events, patch, snapshot }: Tables['steps']): number {
  return command_id.length + command.length + events.length + patch.length + (snapshot?.length ?? 0);
}

function rowOf({ id, step, after }: Commit): Tables['steps'] {
  return {
    match_id: id,
    number: step.number,
    at: step.at,
    seat: step.seat,
    command_id: step.commandId,
    command: JSON.stringify(step.command),
    events: JSON.stringify(step.events),
    patch: JSON.stringify(step.patch),
    snapshot: step.number % SNAPSHOT_EVERY === 0 ? JSON.stringify(after) : null,
  };
}
