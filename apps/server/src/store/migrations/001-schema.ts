import type { Kysely } from 'kysely';
import { createTable } from './createTable.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await createTable(db, 'guests', ['id'], { id: 'text', name: 'text', created_at: 'bigint' });
  await createTable(db, 'tokens', ['hash'], { hash: 'text', guest_id: 'text' });
  await createTable(
    db,
    'device_links',
    ['guest_id'],
    { guest_id: 'text', hash: 'text', expires_at: 'bigint' },
    ['hash'],
  );
  await createTable(db, 'steps', ['match_id', 'number'], {
    match_id: 'text',
    number: 'integer',
    at: 'bigint',
    seat: 'integer',
    command_id: 'text',
    command: 'text',
    events: 'text',
    patch: 'text',
    snapshot: 'text?',
  });
  await createTable(
    db,
    'matches',
    ['id'],
    {
      id: 'text',
      mode: 'text',
      listed: 'integer',
      bots: 'integer',
      status: 'text',
      step: 'integer',
      created_at: 'bigint',
      due_at: 'bigint?',
      host_id: 'text?',
      address: 'text?',
    },
    ['due_at'],
    ['status', 'listed'],
    ['host_id'],
    ['address'],
  );
  await createTable(
    db,
    'seats',
    ['guest_id', 'match_id'],
    {
      guest_id: 'text',
      match_id: 'text',
      seat: 'integer',
      mode: 'text',
      ended_at: 'bigint?',
      verdict: 'text?',
      reason: 'text?',
      hero: 'text?',
      foe: 'text?',
      rival: 'text?',
    },
    ['guest_id', 'ended_at'],
  );
  await createTable(db, 'chat', ['match_id', 'number'], {
    match_id: 'text',
    number: 'integer',
    line_id: 'text',
    room: 'text',
    name: 'text',
    text: 'text',
    at: 'bigint',
  });
  await db.schema.createIndex('chat_once').on('chat').columns(['match_id', 'line_id']).unique().execute();
  await createTable(db, 'seekers', ['mode'], {
    mode: 'text',
    guest_id: 'text',
    name: 'text',
    match_id: 'text',
    expires_at: 'bigint',
  });
  await createTable(db, 'uptime', ['id'], { id: 'integer', alive_at: 'bigint', downtime: 'bigint' });
  await createTable(db, 'nodes', ['id'], { id: 'text', alive_at: 'bigint' });
  await createTable(db, 'presence', ['topic', 'node_id'], {
    topic: 'text',
    node_id: 'text',
    sockets: 'integer',
    changed_at: 'bigint',
  });
}
