import { type Kysely, sql } from 'kysely';
import { createTable } from './createTable.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await createTable(
    db,
    'ratings',
    ['guest_id', 'mode'],
    {
      guest_id: 'text',
      mode: 'text',
      rating: 'double precision',
      deviation: 'double precision',
      volatility: 'double precision',
      matches: 'integer',
      hero: 'text',
      rated_at: 'bigint',
      settled_until: 'bigint',
    },
    ['mode', 'rating'],
  );
  await createTable(
    db,
    'rated_results',
    ['guest_id', 'match_id'],
    {
      guest_id: 'text',
      match_id: 'text',
      mode: 'text',
      number: 'integer',
      rating_before: 'double precision',
      deviation_before: 'double precision',
      rating: 'double precision',
      deviation: 'double precision',
      at: 'bigint',
    },
    ['guest_id', 'mode', 'number'],
  );
  await createTable(db, 'rated_seekers', ['mode', 'guest_id'], {
    mode: 'text',
    guest_id: 'text',
    match_id: 'text',
    rating: 'double precision',
    since: 'bigint',
    expires_at: 'bigint',
  });
  await db.schema.createIndex('seats_by_match_id').ifNotExists().on('seats').column('match_id').execute();

  await createTable(db, 'faction_tallies', ['guest_id', 'mode', 'faction', 'verdict'], {
    guest_id: 'text',
    mode: 'text',
    faction: 'text',
    verdict: 'text',
    matches: 'integer',
  });
  // Only the log knows the factions of earlier matches. Both picks are among its first four steps.
  await sql`insert into faction_tallies
    with factions (faction) as (values ('aztecs'), ('barbarians'), ('greeks'), ('romans'), ('sumerians'))
    select guest_id, mode, faction, verdict, count(*) from seats
    join steps on steps.match_id = seats.match_id and steps.seat = seats.seat and number < 4
    join factions on command like '%"faction":"' || faction || '"%'
    where mode = 'conquest' and verdict is not null
    group by guest_id, mode, faction, verdict`.execute(db);
}
