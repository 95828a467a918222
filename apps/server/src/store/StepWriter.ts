import { ROWS_PER_STATEMENT } from './batches.ts';
import type { InsertSteps } from './insertSteps.ts';
import { listMatches } from './listMatches.ts';
import type { Commit } from './Step.ts';
import { isAlreadyPacked } from './storeErrors.ts';
import type { Database, Tables } from './Tables.ts';

const SNAPSHOT_EVERY = 100;

interface Pending {
  readonly commit: Commit;
  readonly resolve: (bytes: number) => void;
  readonly reject: (error: unknown) => void;
}

/** Commits all the steps of one event-loop tick together, so that they share one sync to disk. */
export class StepWriter {
  readonly #db: Database;
  readonly #insertSteps: InsertSteps;
  readonly #pending: Pending[] = [];
  #flushing: Promise<void> | undefined;

  constructor(db: Database, insertSteps: InsertSteps) {
    this.#db = db;
    this.#insertSteps = insertSteps;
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
      await this.#settle(this.#pending.splice(0, ROWS_PER_STATEMENT));
    }
    this.#flushing = undefined;
  }

  async #settle(batch: readonly Pending[]): Promise<void> {
    // Nodes that take their locks in the same order cannot deadlock.
    const commits = batch
      .map(({ commit }) => commit)
      .sort((one, other) => Number(one.id > other.id) - Number(one.id < other.id));
    try {
      const winners = commits.some(({ listing }) => listing)
        ? await this.#db.transaction().execute((transaction) => this.#insert(transaction, commits))
        : await this.#insert(this.#db, commits);
      for (const { commit, resolve } of batch) resolve(winners.get(commit) ?? 0);
    } catch (error) {
      // That is the fault of one step, which must not take the other matches' with it.
      const half = Math.floor(batch.length / 2);
      if (half > 0 && isAlreadyPacked(error))
        for (const part of [batch.slice(0, half), batch.slice(half)]) await this.#settle(part);
      else for (const { reject } of batch) reject(error);
    }
  }

  /** The size of each commit that went in. */
  async #insert(db: Database, commits: readonly Commit[]): Promise<Map<Commit, number>> {
    const rows = commits.map(rowOf);
    const inserted = await this.#insertSteps(db, rows);
    const winners = new Map<Commit, number>();
    for (const [index, row] of rows.entries())
      if (inserted[index]) winners.set(commits[index] as Commit, sizeOf(row));
    await listMatches(db, [...winners.keys()]);
    return winners;
  }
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
