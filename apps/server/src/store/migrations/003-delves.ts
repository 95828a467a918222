import { type Kysely, sql } from 'kysely';
import { createTable } from './createTable.ts';

const RESULT = { score: 'integer', rooms: 'integer', rounds: 'integer', won: 'integer' } as const;

export async function up(db: Kysely<unknown>): Promise<void> {
  await createTable(db, 'delve_bests', ['guest_id', 'hero', 'depth'], {
    guest_id: 'text',
    hero: 'text',
    depth: 'integer',
    match_id: 'text',
    ...RESULT,
  });
  await createTable(db, 'delve_book', ['guest_id', 'page', 'kind'], {
    guest_id: 'text',
    page: 'text',
    kind: 'text',
  });
  await createTable(db, 'days', ['day'], {
    day: 'integer',
    seed: 'text',
    hero: 'text',
    rules: 'integer',
    depth: 'integer',
  });
  await createTable(db, 'daily_runs', ['guest_id', 'day'], {
    guest_id: 'text',
    day: 'integer',
    match_id: 'text',
    status: 'text',
    ...RESULT,
    at: 'bigint',
  });
  await sql`create index daily_board on daily_runs (day, status, score desc, rounds, at, match_id)`.execute(
    db,
  );
  await createTable(
    db,
    'daily_streaks',
    ['guest_id', 'last_day'],
    { guest_id: 'text', last_day: 'integer', days: 'integer' },
    ['guest_id', 'days'],
  );
}
