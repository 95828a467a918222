import type { Database } from './Tables.ts';

/** In the caller's transaction if there is one, and otherwise in its own. */
export function inTransaction<T>(db: Database, task: (db: Database) => Promise<T>): Promise<T> {
  return db.isTransaction ? task(db) : db.transaction().execute(task);
}
