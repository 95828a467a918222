import { join } from 'node:path';
import { SECOND } from '@lairlands/core';
import Database from 'libsql';
import { makeFolder } from './openSqlite.ts';
import { UnusableStore } from './storeErrors.ts';

/** Long enough for a server that is stopping to let go. */
const WAIT_MS = 3 * SECOND;

/**
 * Keeps a second server out of a folder, and returns the function that lets go. The lock is SQLite's, on an
 * empty file, because the system frees that on every platform however the process ends.
 */
export function claimFolder(folder: string): () => void {
  makeFolder(folder);
  const lock = new Database(join(folder, 'lairlands.lock'));
  try {
    lock.exec(`pragma busy_timeout = ${WAIT_MS}; pragma journal_mode = MEMORY; begin exclusive`);
  } catch (error) {
    if ((error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
    throw new UnusableStore('is in use by another server. Stop that one, or give each its own DATA_DIR.');
  }
  return () => lock.close();
}
