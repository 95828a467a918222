import type { Kysely } from 'kysely';
import { createTable } from './createTable.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await createTable(db, 'erasures', ['guest_id'], {
    guest_id: 'text',
    id: 'text',
    leaving: 'integer',
    done_to: 'text',
  });
}
