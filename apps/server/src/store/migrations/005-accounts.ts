import type { Kysely } from 'kysely';
import { createTable } from './createTable.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await createTable(db, 'accounts', ['guest_id'], {
    guest_id: 'text',
    lookup: 'text',
    look_typed: 'text',
    look_lower: 'text',
    look_upper: 'text',
    password: 'text',
    recovery: 'text',
    created_at: 'bigint',
  });
  for (const key of ['lookup', 'look_typed', 'look_lower', 'look_upper'])
    await db.schema.createIndex(`accounts_by_${key}`).on('accounts').column(key).unique().execute();
  await db.schema.alterTable('tokens').addColumn('device', 'text').execute();
  for (const time of ['created_at', 'seen_at'])
    await db.schema.alterTable('tokens').addColumn(time, 'bigint').execute();
  await createTable(db, 'ended_sessions', ['hash'], { hash: 'text', at: 'bigint' }, ['at']);
  await createTable(db, 'known_places', ['guest_id', 'place'], {
    guest_id: 'text',
    place: 'text',
    at: 'bigint',
  });
  await createTable(
    db,
    'passkeys',
    ['id'],
    {
      id: 'text',
      guest_id: 'text',
      site: 'text',
      public_key: 'text',
      counter: 'bigint',
      device: 'text?',
      created_at: 'bigint',
      used_at: 'bigint?',
    },
    ['guest_id'],
  );
  await createTable(
    db,
    'passkey_challenges',
    ['challenge'],
    { challenge: 'text', purpose: 'text', expires_at: 'bigint' },
    ['expires_at'],
  );
  await createTable(
    db,
    'blocks',
    ['guest_id', 'blocked_id'],
    { guest_id: 'text', blocked_id: 'text', at: 'bigint' },
    ['blocked_id'],
  );
}
