import type { AccountExport } from '@lairlands/protocol';
import { sql } from 'kysely';
import type { GuestIds } from '../GuestStore.ts';
import type { Database } from '../Tables.ts';
import { PERSONAL } from './personalTables.ts';
import { writtenBy } from './writtenBy.ts';

type Lists = AccountExport['lists'];

/** As the rest of the API names things: `match_id` is `match`, and `ended_at` is `endedAt`. */
function keyOf(column: string): string {
  return column.replace(/_id$/, '').replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase());
}

/** All that the store holds of an account, but for its secrets and its matches' logs. */
export async function exportAccount(db: Database, ids: GuestIds): Promise<Lists> {
  const lists: Record<string, Lists[string]> = {};
  for (const [table, { by, exported, other }] of PERSONAL) {
    if (!exported) continue;
    const [name, ...columns] = exported;
    const shown = columns.map((column) => sql`${sql.ref(column)} as ${sql.id(keyOf(column))}`);
    if (other) shown.push(sql`(select name from guests where guests.id = ${sql.ref(other)}) as player`);
    const query = sql<Lists[string][number]>`select ${sql.join(shown)} from ${sql.table(table)}
      where ${sql.ref(by)} in (${sql.join(ids)})`;
    lists[name] = (await query.execute(db)).rows;
  }
  const chat = await db
    .selectFrom('chat')
    .select(['match_id as match', 'room', 'text', 'at'])
    .where(writtenBy(ids))
    .where('text', '!=', '')
    .orderBy('at')
    .execute();
  const notifications = await db
    .selectFrom('push_subscriptions')
    .innerJoin('tokens', 'hash', 'token_hash')
    .select(['device', 'endpoint', 'at'])
    .where('guest_id', 'in', ids)
    .execute();
  return { ...lists, chat, notifications };
}
