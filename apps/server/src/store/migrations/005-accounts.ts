import type { Kysely } from 'kysely';
import { createTable } from './createTable.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await createTable(db, 'accounts', ['guest_id'], {
    guest_id: 'text',
    lookup: 'text',
    password: 'text',
    created_at: 'bigint',
  });
  await db.schema.createIndex('accounts_by_lookup').on('accounts').column('lookup').unique().execute();
  await createTable(
    db,
    'blocks',
    ['guest_id', 'blocked_id'],
    { guest_id: 'text', blocked_id: 'text', at: 'bigint' },
    ['blocked_id'],
  );
}
