import { accessSync, constants, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement } from 'kysely';
import Database from 'libsql';
import { migrate } from './migrations.ts';
import { Store } from './Store.ts';
import type { Tables } from './Tables.ts';

export const SQLITE_FILE = 'lairlands.db';

const STATEMENTS_KEPT = 200;
/** The same pages are written again and again, so a longer log has far fewer to copy back. */
const PAGES_PER_CHECKPOINT = 4000;

export async function openSqlite(folder: string): Promise<Store> {
  // The store holds the seeds of live matches, so it is for its owner alone.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  accessSync(folder, constants.W_OK);
  // Only a new file is touched: closing one that this process has open would drop SQLite's locks on it.
  if (!existsSync(join(folder, SQLITE_FILE)))
    writeFileSync(join(folder, SQLITE_FILE), '', { mode: 0o600, flag: 'a' });
  const database = new Database(join(folder, SQLITE_FILE));
  database.exec('pragma busy_timeout = 5000; pragma journal_mode = WAL; pragma synchronous = FULL');
  database.exec(`pragma wal_autocheckpoint = ${PAGES_PER_CHECKPOINT}; pragma cache_size = -8000`);
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: guarded(database) }) });
  // Kysely gives SQLite migrations no transaction, and a crash must not leave half a schema.
  database.exec('begin immediate');
  await migrate(db);
  database.exec('commit');
  return new Store(db);
}

/** libsql aborts the process on a bound boolean or a lone Buffer, so it gets one array with no booleans. */
function guarded(database: Database.Database): SqliteDatabase {
  const statements = new Map<string, ReturnType<typeof database.prepare>>();
  const bind = (values: readonly unknown[]): unknown[] =>
    values.map((value) => (typeof value === 'boolean' ? Number(value) : value));
  return {
    close(): void {
      // So that a stopped server's store is the one file. It does not wait for others who have it open.
      database.exec('pragma busy_timeout = 0; pragma wal_checkpoint(truncate)');
      database.close();
    },
    prepare(text: string): SqliteStatement {
      const statement = statements.get(text) ?? database.prepare(text);
      if (statements.size >= STATEMENTS_KEPT) statements.clear();
      statements.set(text, statement);
      return {
        reader: statement.reader,
        all: (values) => statement.all(bind(values)),
        run: (values) => statement.run(bind(values)),
        iterate: (values) => statement.iterate(bind(values)),
      };
    },
  };
}
