import type { Kysely } from 'kysely';
import { createTable } from './createTable.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await createTable(db, 'moderators', ['guest_id'], { guest_id: 'text' });
  await createTable(db, 'sanctions', ['guest_id', 'kind'], {
    guest_id: 'text',
    kind: 'text',
    reason: 'text',
    until: 'bigint',
    network_until: 'bigint',
  });
  await createTable(db, 'barred_addresses', ['address', 'guest_id'], {
    address: 'text',
    guest_id: 'text',
    until: 'bigint',
  });
  await createTable(
    db,
    'reports',
    ['id'],
    {
      id: 'text',
      at: 'bigint',
      open: 'integer',
      reporter_id: 'text',
      accused_id: 'text',
      reason: 'text',
      note: 'text',
      evidence: 'text',
    },
    ['open', 'at'],
    ['reporter_id'],
    ['accused_id'],
  );
  await createTable(
    db,
    'audit_log',
    ['number'],
    {
      number: 'integer',
      at: 'bigint',
      moderator_id: 'text?',
      act: 'text',
      guest_id: 'text',
      reason: 'text',
      was: 'text?',
      match_id: 'text?',
      until: 'bigint?',
      network: 'integer',
    },
    ['guest_id'],
  );
}
