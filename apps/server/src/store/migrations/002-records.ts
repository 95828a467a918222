import { type Kysely, sql } from 'kysely';
import { createTable } from './createTable.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await createTable(db, 'merged_guests', ['id'], { id: 'text', into_id: 'text' }, ['into_id']);
  await db.schema.createIndex('tokens_by_guest_id').on('tokens').column('guest_id').execute();
  await createTable(db, 'aborts', ['guest_id', 'match_id'], {
    guest_id: 'text',
    match_id: 'text',
    at: 'bigint',
  });
  await db.schema
    .alterTable('matches')
    .addColumn('paired', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();

  await createTable(db, 'tallies', ['guest_id', 'mode', 'hero', 'foe', 'verdict'], {
    guest_id: 'text',
    mode: 'text',
    hero: 'text',
    foe: 'text',
    verdict: 'text',
    matches: 'integer',
  });
  await sql`insert into tallies
    select guest_id, mode, hero, foe, verdict, count(*) from seats where verdict is not null
    group by guest_id, mode, hero, foe, verdict`.execute(db);

  await createTable(db, 'streaks', ['guest_id', 'mode'], {
    guest_id: 'text',
    mode: 'text',
    wins: 'integer',
    best: 'integer',
    ended_at: 'bigint',
  });
  // A run is numbered by how many results before it were not wins.
  await sql`insert into streaks
    with results as (
      select guest_id, mode, ended_at, case when verdict = 'won' then 1 else 0 end as won,
        sum(case when verdict = 'won' then 0 else 1 end)
          over (partition by guest_id, mode order by ended_at, match_id) as run
      from seats where verdict is not null
    ), runs as (
      select guest_id, mode, run, sum(won) as wins, max(ended_at) as ended_at,
        max(run) over (partition by guest_id, mode) as last_run
      from results group by guest_id, mode, run
    )
    select guest_id, mode, max(case when run = last_run then wins else 0 end), max(wins), max(ended_at)
    from runs group by guest_id, mode`.execute(db);
}
