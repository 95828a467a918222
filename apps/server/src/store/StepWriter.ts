import { type Match, phaseOf } from '@lairlands/core';
import type { Kysely } from 'kysely';
import { awaitedBot } from '../bots/botSeats.ts';
import type { Commit } from './Step.ts';
import type { Tables } from './schema.ts';

const SNAPSHOT_EVERY = 100;
/** Keeps a statement well under SQLite's limit on bound values. */
const ROWS_PER_INSERT = 1000;

interface Pending {
  readonly commit: Commit;
  readonly resolve: (won: boolean) => void;
  readonly reject: (error: unknown) => void;
}

/** Commits all the steps of one event-loop tick together, so that they share one sync to disk. */
export class StepWriter {
  readonly #db: Kysely<Tables>;
  readonly #pending: Pending[] = [];
  #flushing: Promise<void> | undefined;

  constructor(db: Kysely<Tables>) {
    this.#db = db;
  }

  write(commit: Commit): Promise<boolean> {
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
      const batch = this.#pending.splice(0, ROWS_PER_INSERT);
      const commits = batch.map(({ commit }) => commit);
      try {
        const winners = commits.some(changesListing)
          ? await this.#db.transaction().execute((transaction) => insert(transaction, commits))
          : await insert(this.#db, commits);
        for (const { commit, resolve } of batch) resolve(winners.has(commit));
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    this.#flushing = undefined;
  }
}

function changesListing({ before, after }: Commit): boolean {
  if (!before || before.players.length !== after.players.length) return true;
  return phaseOf(before) !== phaseOf(after) || isDue(before) !== isDue(after);
}

function isDue(match: Match): boolean {
  return awaitedBot(match) !== undefined;
}

async function insert(db: Kysely<Tables>, commits: readonly Commit[]): Promise<Set<Commit>> {
  const rows = await db
    .insertInto('steps')
    .values(commits.map(rowOf))
    .onConflict((conflict) => conflict.doNothing())
    .returning(['match_id', 'number'])
    .execute();
  const inserted = new Set(rows.map(({ match_id, number }) => `${match_id}:${number}`));
  // Of two commits for one step, the row is the first one's.
  const winners = commits.filter(({ id, step }) => inserted.delete(`${id}:${step.number}`));
  for (const commit of winners.filter(changesListing)) await list(db, commit);
  return new Set(winners);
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

async function list(db: Kysely<Tables>, { id, step, after }: Commit): Promise<void> {
  const status = { phase: phaseOf(after), due_at: isDue(after) ? step.at : null };
  await db
    .insertInto('matches')
    .values({ id, mode: after.mode, listed: after.listed ? 1 : 0, created_at: step.at, ...status })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(status))
    .execute();
  await db
    .insertInto('seats')
    .values(after.players.map(({ guest }) => ({ guest_id: guest, match_id: id })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
