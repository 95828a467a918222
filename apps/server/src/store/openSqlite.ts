import { accessSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SECOND } from '@lairlands/core';
import { Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import Database from 'libsql';
import { insertOneByOne } from './insertSteps.ts';
import { LibsqlDriver } from './LibsqlDriver.ts';
import { migrate } from './migrate.ts';
import { Store } from './Store.ts';
import type { Tables } from './Tables.ts';

export const SQLITE_FILE = 'lairlands.db';

/** The same pages are written again and again, so a longer log has far fewer to copy back. */
const PAGES_PER_CHECKPOINT = 4000;
/** Checking a store reads all of it, so a larger one shows its damage only when a query meets it. */
const CHECKED_BYTES = 32_000_000;

/** Kysely gives SQLite migrations no transaction, and a crash must not leave half a schema. */
class AtomicMigrations extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export function makeFolder(folder: string): void {
  // The store holds the seeds of live matches, so it is for its owner alone.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  accessSync(folder, constants.W_OK);
}

function check(database: Database.Database): void {
  const [finding] = database.prepare('pragma quick_check(1)').pluck().all();
  if (finding !== 'ok')
    throw Object.assign(new Error(String(finding).split('\n').at(-1)), { code: 'SQLITE_CORRUPT' });
}

/** A write fails when another program has held the lock for `lockWaitMs`. */
export async function openSqlite(folder: string, lockWaitMs: number = 2 * SECOND): Promise<Store> {
  makeFolder(folder);
  const file = join(folder, SQLITE_FILE);
  // Only a new file is touched: closing one that this process has open would drop SQLite's locks on it.
  if (!existsSync(file)) writeFileSync(file, '', { mode: 0o600, flag: 'a' });
  const database = new Database(file);
  database.exec('pragma busy_timeout = 5000; pragma journal_mode = WAL; pragma synchronous = FULL');
  // On macOS a plain sync leaves the data in the drive's cache.
  database.exec('pragma fullfsync = ON');
  database.exec(`pragma wal_autocheckpoint = ${PAGES_PER_CHECKPOINT}; pragma cache_size = -8000`);
  if (statSync(file).size <= CHECKED_BYTES) check(database);
  const db = new Kysely<Tables>({
    dialect: {
      createDriver: () => new LibsqlDriver(database, lockWaitMs),
      createAdapter: () => new AtomicMigrations(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (each) => new SqliteIntrospector(each),
    },
  });
  await migrate(db);
  return new Store(db, insertOneByOne);
}
