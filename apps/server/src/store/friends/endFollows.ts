import type { Database } from '../Tables.ts';

/** Both ways, as a block demands. */
export async function endFollows(db: Database, one: string, other: string): Promise<void> {
  await db
    .deleteFrom('follows')
    .where('guest_id', 'in', [one, other])
    .where('followed_id', 'in', [one, other])
    .execute();
}
