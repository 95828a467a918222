import type { Kysely } from 'kysely';
import { createTable } from './createTable.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await createTable(
    db,
    'follows',
    ['guest_id', 'followed_id'],
    { guest_id: 'text', followed_id: 'text', at: 'bigint' },
    ['followed_id'],
  );
  await createTable(
    db,
    'challenges',
    ['match_id'],
    { match_id: 'text', guest_id: 'text', challenged_id: 'text', at: 'bigint', declined_at: 'bigint?' },
    ['guest_id'],
    ['challenged_id'],
  );
  await createTable(db, 'push_keys', ['id'], { id: 'integer', public_key: 'text', private_key: 'text' });
  await db.schema
    .createTable('push_subscriptions')
    .addColumn('token_hash', 'text', (column) =>
      column.primaryKey().references('tokens.hash').onDelete('cascade'),
    )
    .addColumn('endpoint', 'text', (column) => column.notNull())
    .addColumn('p256dh', 'text', (column) => column.notNull())
    .addColumn('auth', 'text', (column) => column.notNull())
    .addColumn('at', 'bigint', (column) => column.notNull())
    .execute();
  await db.schema.createIndex('tokens_by_guest_id').ifNotExists().on('tokens').column('guest_id').execute();
  await db.schema.createIndex('push_subscriptions_by_auth').on('push_subscriptions').column('auth').execute();
}
