import type { Database } from './Tables.ts';

/** Deletes these matches' steps, and all that was said of them. */
export async function deleteLogs(db: Database, ids: readonly string[]): Promise<void> {
  for (const table of ['steps', 'packs', 'chat', 'winner_guesses'] as const)
    await db.deleteFrom(table).where('match_id', 'in', ids).execute();
}
