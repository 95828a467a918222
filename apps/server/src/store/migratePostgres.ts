import { Kysely, PostgresAdapter, PostgresDialect, type PostgresPoolClient } from 'kysely';
import type pg from 'pg';
import { migrate } from './migrate.ts';
import { UnusableStore } from './storeErrors.ts';
import type { Tables } from './Tables.ts';

/** Any number will do, as long as every node takes the same. */
const MIGRATION_LOCK = 0x1a_12_1a_9d;

/** Kysely's own lock belongs to a session, which PgBouncer does not keep, and leaves out the tables that track migrations. */
class WithinOurLock extends PostgresAdapter {
  override get supportsTransactionalDdl(): boolean {
    return false;
  }

  override async acquireMigrationLock(): Promise<void> {}

  override async releaseMigrationLock(): Promise<void> {}
}

class MigrationDialect extends PostgresDialect {
  override createAdapter(): PostgresAdapter {
    return new WithinOurLock();
  }
}

/** Checks that a database will do, and migrates it in one transaction, one node at a time. */
export async function migratePostgres(client: pg.Client): Promise<void> {
  const { rows } = await client.query('show server_encoding');
  const encoding = rows[0]?.server_encoding;
  // SQL_ASCII keeps whatever bytes it is given.
  if (encoding !== 'UTF8' && encoding !== 'SQL_ASCII')
    throw new UnusableStore(
      `is encoded in ${encoding}, which cannot hold every name. Create a database with ENCODING 'UTF8', and move any data there with pg_dump.`,
    );
  await client.query("begin; set local statement_timeout = 0; set local lock_timeout = '10min'");
  await client.query('select pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
  const connection = { query: client.query.bind(client), release: () => {} } as PostgresPoolClient;
  const pool = { connect: async () => connection, end: async () => {} };
  await migrate(new Kysely<Tables>({ dialect: new MigrationDialect({ pool }) }));
  await client.query('commit');
}
