import { SECOND } from '@lairlands/core';
import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { insertAtOnce } from './insertSteps.ts';
import { migratePostgres } from './migratePostgres.ts';
import { Store } from './Store.ts';
import { wasRefused } from './storeErrors.ts';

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

/** PostgreSQL ends a statement after `patienceMs`. If it hangs itself, the wait for it ends a little later. */
export async function openPostgres(
  url: string,
  report: (error: unknown) => void,
  patienceMs: number = 5 * SECOND,
): Promise<Store> {
  const types = new pg.TypeOverrides();
  // Times and counts are far below 2⁵³.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const connection = { connectionString: url, types, connectionTimeoutMillis: 5 * SECOND, keepAlive: true };

  // A query fails by itself when its connection does, but an error with no listener would end the process.
  const migrating = new pg.Client(connection).on('error', () => {});
  await migrating.connect();
  await migratePostgres(migrating).finally(() => migrating.end());

  const pool = new pg.Pool({
    ...connection,
    query_timeout: 1.4 * patienceMs,
    // PgBouncer refuses these as options of a connection. The second keeps a frozen node from holding its rows.
    onConnect: (client) =>
      client
        .on('error', () => {})
        .query(`set statement_timeout = ${patienceMs}; set idle_in_transaction_session_timeout = '10s'`),
  }).on('error', report);
  return new Store(new Kysely({ dialect: new PostgresDialect({ pool: wary(pool) }) }), insertAtOnce);
}
