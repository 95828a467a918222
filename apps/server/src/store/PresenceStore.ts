import { sql } from 'kysely';
import { batches } from './batches.ts';
import type { Database } from './Tables.ts';

export interface PresenceRow {
  readonly topic: string;
  readonly node: string;
  readonly sockets: number;
  readonly changedAt: number;
  /** When its node last gave a sign of life. */
  readonly aliveAt: number;
}

export class PresenceStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async beat(node: string, now: number): Promise<void> {
    await this.#db
      .insertInto('nodes')
      .values({ id: node, alive_at: now })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ alive_at: now }))
      .execute();
  }

  async write(node: string, counts: readonly (readonly [string, number])[], now: number): Promise<void> {
    for (const batch of batches(counts)) {
      await this.#db
        .insertInto('presence')
        .values(batch.map(([topic, sockets]) => ({ topic, node_id: node, sockets, changed_at: now })))
        .onConflict((conflict) =>
          conflict
            .columns(['topic', 'node_id'])
            .doUpdateSet({ sockets: sql`excluded.sockets`, changed_at: now }),
        )
        .execute();
    }
  }

  async read(topics: readonly string[]): Promise<PresenceRow[]> {
    const rows: PresenceRow[] = [];
    for (const batch of batches(topics)) {
      const query = this.#db
        .selectFrom('presence')
        .innerJoin('nodes', 'nodes.id', 'node_id')
        .select(['topic', 'node_id as node', 'sockets', 'changed_at as changedAt', 'alive_at as aliveAt'])
        .where('topic', 'in', batch);
      rows.push(...(await query.execute()));
    }
    return rows;
  }

  /** Forgets nodes that died, and sockets that left, before a time. */
  async sweep(before: number): Promise<void> {
    await this.#db.deleteFrom('nodes').where('alive_at', '<', before).execute();
    await this.#db
      .deleteFrom('presence')
      .where((where) =>
        where.or([
          where('node_id', 'not in', where.selectFrom('nodes').select('id')),
          where.and([where('sockets', '=', 0), where('changed_at', '<', before)]),
        ]),
      )
      .execute();
  }
}
