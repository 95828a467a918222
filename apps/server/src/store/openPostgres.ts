import { SECOND } from '@lairlands/core';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { migrate } from './migrations.ts';
import { Store } from './Store.ts';
import type { Tables } from './Tables.ts';

/** Any number will do, as long as every node takes the same. */
const MIGRATION_LOCK = 0x1a_12_1a_9d;

export async function openPostgres(url: string, report: (error: unknown) => void): Promise<Store> {
  const types = new pg.TypeOverrides();
  // Times and counts are far below 2⁵³.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const connection = { connectionString: url, types, connectionTimeoutMillis: 5 * SECOND, keepAlive: true };
  // A query fails by itself when its connection does, but an error with no listener would end the process.
  const poolOf = (options: pg.PoolConfig): pg.Pool =>
    new pg.Pool({ ...connection, ...options })
      .on('connect', (client) => client.on('error', () => {}))
      .on('error', report);
  const databaseOf = (pool: pg.Pool): Kysely<Tables> =>
    new Kysely({ dialect: new PostgresDialect({ pool }) });

  const migrating = poolOf({});
  try {
    // Kysely locks its migrations, but not the making of the tables in which it tracks them.
    const holder = await migrating.connect();
    await holder
      .query('select pg_advisory_lock($1)', [MIGRATION_LOCK])
      .then(() => migrate(databaseOf(migrating)))
      .finally(() => holder.release(true));
  } finally {
    await migrating.end();
  }
  // A node that freezes inside a transaction must not keep the others waiting on its rows.
  return new Store(
    databaseOf(poolOf({ query_timeout: 15 * SECOND, idle_in_transaction_session_timeout: 10 * SECOND })),
  );
}
