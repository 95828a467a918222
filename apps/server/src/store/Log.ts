import type { Match } from '@lairlands/core';
import type { MatchLog } from '@lairlands/core/replay';
import { sql } from 'kysely';
import { batches } from './batches.ts';
import type { Commit, Step, StepTrace } from './Step.ts';
import { StepWriter } from './StepWriter.ts';
import type { Database } from './Tables.ts';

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

  constructor(db: Database) {
    this.#db = db;
    this.#writer = new StepWriter(db);
  }

  /** Resolves once the step is on disk, or with false if another step already has its number. */
  commit(commit: Commit): Promise<boolean> {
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
    const rows = await steps
      .select(['number', 'at', 'seat', 'command_id as commandId', 'events'])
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

  async whole(id: string): Promise<MatchLog | undefined> {
    const snapshot = await this.lastSnapshot(id, 0);
    return snapshot && { opening: snapshot.match, steps: await this.stepsAfter(id, -1) };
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
}
