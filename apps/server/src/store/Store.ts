import type { Match, Phase } from '@lairlands/core';
import { type Kysely, sql } from 'kysely';
import type { Commit, Step, StepTrace } from './Step.ts';
import { StepWriter } from './StepWriter.ts';
import type { Tables } from './schema.ts';

export interface Guest {
  readonly id: string;
  readonly name: string;
}

export interface Snapshot {
  readonly match: Match;
  /** Every step up to and with the one that the snapshot follows. */
  readonly steps: readonly StepTrace[];
}

const UNFINISHED: Phase[] = ['open', 'picking', 'playing'];
const LAST_STEP_AT = sql<number>`(select at from steps where match_id = matches.id order by number desc limit 1)`;

/** All that the server keeps. */
export class Store {
  readonly #db: Kysely<Tables>;
  readonly #writer: StepWriter;

  constructor(db: Kysely<Tables>) {
    this.#db = db;
    this.#writer = new StepWriter(db);
  }

  async addGuest({ id, name }: Guest, tokenHash: string, now: number): Promise<void> {
    await this.#db
      .insertInto('guests')
      .values({ id, name, token_hash: tokenHash, created_at: now })
      .execute();
  }

  findGuest(tokenHash: string): Promise<Guest | undefined> {
    return this.#db
      .selectFrom('guests')
      .select(['id', 'name'])
      .where('token_hash', '=', tokenHash)
      .executeTakeFirst();
  }

  /** Resolves once the step is on disk, or with false if another step already has its number. */
  commit(commit: Commit): Promise<boolean> {
    return this.#writer.write(commit);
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
    const rows = await steps
      .select(['number', 'seat', 'command_id as commandId', 'events'])
      .where('number', '<=', last.number)
      .orderBy('number')
      .execute();
    return {
      match: JSON.parse(last.snapshot),
      steps: rows.map((row) => ({ ...row, events: JSON.parse(row.events) })),
    };
  }

  async stepsAfter(id: string, number: number): Promise<Step[]> {
    const rows = await this.#db
      .selectFrom('steps')
      .select(['number', 'at', 'seat', 'command_id as commandId', 'command', 'events', 'patch'])
      .where('match_id', '=', id)
      .where('number', '>', number)
      .orderBy('number')
      .execute();
    return rows.map((row) => ({
      ...row,
      command: JSON.parse(row.command),
      events: JSON.parse(row.events),
      patch: JSON.parse(row.patch),
    }));
  }

  /** Unfinished public matches with a step since `since`, newest first. */
  async listedMatches(since: number, limit: number): Promise<string[]> {
    const rows = await this.#db
      .selectFrom('matches')
      .select('id')
      .where('listed', '=', 1)
      .where('phase', 'in', UNFINISHED)
      .where(LAST_STEP_AT, '>=', since)
      .orderBy('created_at', 'desc')
      .limit(limit)
      .execute();
    return rows.map(({ id }) => id);
  }

  /** A guest's unfinished matches, newest first: an order by last step would betray orders under fog. */
  async matchesOf(guest: string, limit: number): Promise<string[]> {
    const rows = await this.#db
      .selectFrom('seats')
      .innerJoin('matches', 'matches.id', 'seats.match_id')
      .select('matches.id')
      .where('guest_id', '=', guest)
      .where('phase', 'in', UNFINISHED)
      .orderBy('created_at', 'desc')
      .limit(limit)
      .execute();
    return rows.map(({ id }) => id);
  }

  /** The matches that wait for the server itself to act. */
  async dueMatches(now: number): Promise<string[]> {
    const rows = await this.#db.selectFrom('matches').select('id').where('due_at', '<=', now).execute();
    return rows.map(({ id }) => id);
  }

  async close(): Promise<void> {
    await this.#writer.drain();
    await this.#db.destroy();
  }
}
