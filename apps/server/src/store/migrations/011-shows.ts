import type { Kysely } from 'kysely';
import { createTable } from './createTable.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await createTable(
    db,
    'winner_guesses',
    ['match_id', 'guest_id'],
    { match_id: 'text', guest_id: 'text', side: 'integer' },
    ['guest_id'],
  );
  await createTable(db, 'channels', ['name'], { name: 'text', match_id: 'text' });
  await createTable(db, 'exhibitions', ['number'], { number: 'integer', mode: 'text', match_id: 'text' });
}
