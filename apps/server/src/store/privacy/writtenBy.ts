import { type RawBuilder, sql } from 'kysely';
import type { GuestIds } from '../GuestStore.ts';

/** Whether a line of chat is by this guest, whose id begins its own. The index `chat_by_writer` has this expression. */
export function writtenBy(ids: GuestIds): RawBuilder<boolean> {
  const each = ids.map((id) => sql`substr(line_id, 1, ${sql.lit(id.length + 1)}) = ${`${id}:`}`);
  return sql<boolean>`(${sql.join(each, sql` or `)})`;
}
