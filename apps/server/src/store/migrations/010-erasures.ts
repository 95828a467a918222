import { type Kysely, sql } from 'kysely';
import { createTable } from './createTable.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await createTable(db, 'erasures', ['guest_id'], {
    guest_id: 'text',
    id: 'text',
    leaving: 'integer',
    done_to: 'text',
  });
  // A line's id begins with its writer's, which has 12 characters, and a colon.
  await sql`create index chat_by_writer on chat (substr(line_id, 1, 13))`.execute(db);
}
