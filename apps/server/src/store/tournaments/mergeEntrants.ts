import type { Database } from '../Tables.ts';

export async function hasEntered(db: Database, ids: readonly string[]): Promise<boolean> {
  const entry = await db
    .selectFrom('tournament_entrants')
    .select('guest_id')
    .where('guest_id', 'in', ids)
    .limit(1)
    .executeTakeFirst();
  return entry !== undefined;
}

/** Makes the tournaments of a merged guest due, since two of their entrants may have become one person. */
export async function mergeEntrants(db: Database, ids: readonly string[]): Promise<void> {
  const entered = db
    .selectFrom('tournament_entrants')
    .select('tournament_id')
    .where('guest_id', 'in', ids)
    .where('playing', '=', 1);
  await db
    .updateTable('tournaments')
    .set((row) => ({ uptime_due_at: 0, version: row('version', '+', 1) }))
    .where('id', 'in', entered)
    .execute();
}
