import { sql } from 'kysely';
import type { Database } from './Tables.ts';

/** Holds these guests' rows until the transaction ends. Nodes that lock in the same order cannot deadlock. */
export async function lockGuests(db: Database, ids: readonly string[]): Promise<void> {
  // SQLite has no `for update`.
  for (const id of new Set(ids.toSorted()))
    await db
      .updateTable('guests')
      .set({ name: sql.ref('name') })
      .where('id', '=', id)
      .execute();
}

/** Finds the guest that each of these ids has been merged into, if any, and keeps that so until the transaction ends. */
export async function lockOwners(db: Database, ids: readonly string[]): Promise<(id: string) => string> {
  const locked = new Set<string>();
  // A merge may have been under way while its guests' locks were waited for.
  for (;;) {
    const merged = await db.selectFrom('merged_guests').selectAll().where('id', 'in', ids).execute();
    const ownerOf = (id: string): string => merged.find((row) => row.id === id)?.into_id ?? id;
    const unlocked = ids.map(ownerOf).filter((owner) => !locked.has(owner));
    if (unlocked.length === 0) return ownerOf;
    await lockGuests(db, unlocked);
    for (const owner of unlocked) locked.add(owner);
  }
}
