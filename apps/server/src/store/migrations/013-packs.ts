import { type Kysely, PostgresAdapter, sql } from 'kysely';
import { createTable } from './createTable.ts';

const IS_PACKED = sql`exists (select 1 from packs where match_id = new.match_id and last >= new.number)`;

export async function up(db: Kysely<unknown>): Promise<void> {
  await createTable(
    db,
    'packs',
    ['match_id'],
    { match_id: 'text', last: 'integer', ended_at: 'bigint', log: 'bytea' },
    ['ended_at'],
  );
  await db.schema.alterTable('matches').addColumn('unpacked_since', 'bigint').execute();
  await sql`update matches set unpacked_since = 0 where status = 'over'`.execute(db);
  await sql`create index matches_by_unpacked_since on matches (unpacked_since) where unpacked_since is not null`.execute(
    db,
  );

  // A row is what keeps a step's number from being taken twice, so a pack must do the same for those that it holds.
  // It is asked after the insert, which may have waited for the packing to commit.
  if (db.getExecutor().adapter instanceof PostgresAdapter) {
    await sql`create function refuse_packed_step() returns trigger language plpgsql as $$
      begin if ${IS_PACKED} then raise 'the step is in a pack'; end if; return null; end $$`.execute(db);
    await sql`create trigger steps_not_packed after insert on steps
      for each row execute function refuse_packed_step()`.execute(db);
  } else {
    await sql`create trigger steps_not_packed after insert on steps when ${IS_PACKED}
      begin select raise(abort, 'the step is in a pack'); end`.execute(db);
  }

  // Until this migration a guest's visits were not noted, so all count as seen when the server was last up.
  await sql`update tokens set seen_at = (select alive_at from uptime)
    where not exists (select 1 from accounts where accounts.guest_id = tokens.guest_id)`.execute(db);
}
