import type { Kysely } from 'kysely';
import { createTable } from './createTable.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await createTable(
    db,
    'tournaments',
    ['id'],
    {
      id: 'text',
      organiser_id: 'text',
      listed: 'integer',
      stage: 'integer',
      created_at: 'bigint',
      version: 'integer',
      clock_due_at: 'bigint?',
      uptime_due_at: 'bigint?',
      summary: 'text',
      state: 'text',
    },
    ['organiser_id'],
    ['listed', 'stage', 'created_at'],
    ['clock_due_at'],
    ['uptime_due_at'],
  );
  await createTable(
    db,
    'tournament_entrants',
    ['tournament_id', 'guest_id'],
    { tournament_id: 'text', guest_id: 'text', playing: 'integer' },
    ['guest_id'],
  );
  await createTable(db, 'tournament_matches', ['tournament_id', 'match_id'], {
    tournament_id: 'text',
    match_id: 'text',
    closing: 'integer',
  });
}
