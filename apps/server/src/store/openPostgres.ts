import { MINUTE, SECOND } from '@lairlands/core';
import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { migrate } from './migrations.ts';
import { Store } from './Store.ts';
import type { Tables } from './Tables.ts';
import { wasRefused } from './wasRefused.ts';

/** Any number will do, as long as every node takes the same. */
const MIGRATION_LOCK = 0x1a_12_1a_9d;

const MIGRATION_WAIT_MS = 10 * MINUTE;

/**
 * A query that timed out may still run. If it was a `begin`, later writes on its connection would be
 * answered and never committed, so a connection is used again only if the database itself has answered.
 */
function wary(pool: pg.Pool): PostgresPool {
  return {
    end: () => pool.end(),
    async connect(): Promise<PostgresPoolClient> {
      const client = await pool.connect();
      let lost: Error | undefined;
      const query = async (text: string, values: unknown[]): Promise<unknown> => {
        if (lost) throw lost;
        return client.query(text, values).catch((error: Error) => {
          if (!wasRefused(error)) lost = error;
          throw error;
        });
      };
      return { query: query as PostgresPoolClient['query'], release: () => client.release(lost) };
    },
  };
}

export async function openPostgres(
  url: string,
  report: (error: unknown) => void,
  patienceMs: number = 15 * SECOND,
): Promise<Store> {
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
    new Kysely({ dialect: new PostgresDialect({ pool: wary(pool) }) });

  const migrating = poolOf({ lock_timeout: MIGRATION_WAIT_MS });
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
    databaseOf(poolOf({ query_timeout: patienceMs, idle_in_transaction_session_timeout: 10 * SECOND })),
  );
}
