import Database from 'libsql';
import pg from 'pg';
import { type Fault, PAST_TIMEOUTS_MS } from './Fault.ts';

/** Another program holds SQLite's write lock. */
export function sqliteLock(file: string): Fault {
  return {
    name: 'heldLock',
    lastsMs: PAST_TIMEOUTS_MS,
    async inject(meanwhile): Promise<void> {
      const database = new Database(file);
      try {
        database.exec('pragma busy_timeout = 30000; begin immediate');
        await meanwhile();
        database.exec('rollback');
      } finally {
        database.close();
      }
    },
  };
}

/** Another program locks the tables that guests write to. They can still be read. */
export function postgresLock(url: string): Fault {
  return {
    name: 'heldLock',
    lastsMs: PAST_TIMEOUTS_MS,
    async inject(meanwhile): Promise<void> {
      const client = new pg.Client({ connectionString: url, lock_timeout: 30_000 });
      await client.connect();
      try {
        await client.query('begin; lock table guests, chat, steps in exclusive mode');
        await meanwhile();
      } finally {
        await client.end();
      }
    },
  };
}
