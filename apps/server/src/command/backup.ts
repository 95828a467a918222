import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import Database from 'libsql';
import { SQLITE_FILE } from '../store/openSqlite.ts';
import type { Settings } from './settings.ts';

export function existingStore({ DATA_DIR }: Settings): string {
  const path = join(DATA_DIR, SQLITE_FILE);
  if (!existsSync(path))
    throw new Error(`There is no store in ${DATA_DIR}. Set DATA_DIR to the folder that has ${SQLITE_FILE}.`);
  return path;
}

/** Copies the store as of one instant, without holding up a server that writes to it. */
export function backup(settings: Settings, file: string): string {
  if (settings.DATABASE_URL)
    throw new Error(
      'DATABASE_URL is set, and backup copies only an SQLite store. Use pg_dump for PostgreSQL.',
    );
  const [source, target] = [existingStore(settings), resolve(file)];
  if (existsSync(target)) throw new Error(`${target} already exists. Name a new file.`);
  // A copy that is cut short must not look like a backup.
  const partial = `${target}.${process.pid}.partial`;
  const database = new Database(source);
  try {
    // It holds the seeds of live matches, so it is for its owner alone.
    writeFileSync(partial, '', { mode: 0o600, flag: 'wx' });
    database.exec('pragma busy_timeout = 5000');
    database.prepare('vacuum into ?').run([partial]);
    writeFileSync(partial, '', { flag: 'a', flush: true });
    renameSync(partial, target);
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    const { code, message } = error as NodeJS.ErrnoException;
    throw new Error(
      `Cannot copy ${source} to ${target} (${code === 'ENOENT' ? 'there is no such folder' : message}).`,
    );
  } finally {
    database.close();
  }
  return `Copied the store to ${target}`;
}
