import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'libsql';
import { openSqlite, SQLITE_FILE } from '../src/store/openSqlite.ts';
import { removeFolder } from './removeFolder.ts';

/** Makes the empty store of which each test gets a copy. */
export default async function migrateSqlite({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), 'lairlands-'));
  await (await openSqlite(folder)).close();
  const file = join(folder, SQLITE_FILE);
  new Database(file).exec('pragma wal_checkpoint(truncate)');
  provide('migrated', file);
  return () => removeFolder(folder);
}
