import { voidLink } from './accounts/sessionRows.ts';
import { mergeKept } from './keepers.ts';
import { hasConduct, mergeConduct } from './moderation/mergeConduct.ts';
import { mergeGuesses } from './shows/GuessStore.ts';
import type { Database } from './Tables.ts';
import { hasEntered, mergeEntrants } from './tournaments/mergeEntrants.ts';

/** Each adds to every query about the guest. */
const MOST_IDS = 100;

/** The ids that a merge would bring: none if the guest has not played. Undefined if they are too many. */
export async function playedIds(
  db: Database,
  ids: readonly string[] | undefined,
  into: string,
): Promise<readonly string[] | undefined> {
  if (!ids || !(await hasPlayed(db, ids))) return [];
  const merged = await db.selectFrom('merged_guests').select('id').where('into_id', '=', into).execute();
  return merged.length + ids.length > MOST_IDS ? undefined : ids;
}

async function hasPlayed(db: Database, ids: readonly string[]): Promise<boolean> {
  const seat = await db
    .selectFrom('seats')
    .select('seat')
    .where('guest_id', 'in', ids)
    .limit(1)
    .executeTakeFirst();
  return seat !== undefined || (await hasEntered(db, ids)) || hasConduct(db, ids);
}

/** `played` are the ids by which matches name the guest. Both guests are locked. */
export async function merge(
  db: Database,
  guest: string,
  played: readonly string[],
  into: string,
): Promise<void> {
  await db.updateTable('tokens').set({ guest_id: into }).where('guest_id', '=', guest).execute();
  await voidLink(db, guest);
  await mergeGuesses(db, guest, into);
  if (played.length === 0) return;
  await db
    .insertInto('merged_guests')
    .values(played.map((id) => ({ id, into_id: into })))
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ into_id: into }))
    .execute();
  await mergeKept(db, guest, into);
  await mergeEntrants(db, played);
  await mergeConduct(db, guest, into);
}
