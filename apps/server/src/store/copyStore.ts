import { sql } from 'kysely';
import { ROWS_PER_STATEMENT } from './batches.ts';
import type { Store } from './Store.ts';
import type { Tables } from './Tables.ts';

/** A pack is a whole match, and a statement must end within PostgreSQL's timeout. */
const PACKS_PER_STATEMENT = 20;

/** Whether a table means anything once its nodes have stopped. */
export const LASTS: Record<keyof Tables, boolean> = {
  guests: true,
  tokens: true,
  device_links: true,
  merged_guests: true,
  accounts: true,
  ended_sessions: false,
  known_places: true,
  passkeys: true,
  passkey_challenges: false,
  blocks: true,
  steps: true,
  packs: true,
  matches: true,
  seats: true,
  tallies: true,
  streaks: true,
  faction_tallies: true,
  ratings: true,
  rated_results: true,
  rated_seekers: false,
  delve_bests: true,
  delve_book: true,
  days: true,
  daily_runs: true,
  daily_streaks: true,
  tournaments: true,
  tournament_entrants: true,
  tournament_matches: true,
  aborts: false,
  follows: true,
  challenges: true,
  push_keys: true,
  push_subscriptions: true,
  chat: true,
  moderators: true,
  sanctions: true,
  barred_addresses: true,
  reports: true,
  audit_log: true,
  erasures: true,
  winner_guesses: true,
  exhibitions: true,
  channels: false,
  uptime: true,
  seekers: false,
  nodes: false,
  presence: false,
};

/** Copies all of an SQLite store or nothing, and gives the rows of each table. Undefined if the target is not empty. */
export function copyStore(
  source: Store,
  target: Store,
): Promise<Partial<Record<keyof Tables, number>> | undefined> {
  return source.db.transaction().execute((from) =>
    target.db.transaction().execute(async (to) => {
      if (
        await to
          .selectFrom('guests')
          .select('id')
          .unionAll(to.selectFrom('matches').select('id'))
          .limit(1)
          .executeTakeFirst()
      )
        return undefined;
      // A server that ran there with no guests has still written these.
      for (const table of ['uptime', 'days'] as const) await to.deleteFrom(table).execute();
      const counts: Partial<Record<keyof Tables, number>> = {};
      for (const table of (Object.keys(LASTS) as (keyof Tables)[]).filter((name) => LASTS[name])) {
        const limit = table === 'packs' ? PACKS_PER_STATEMENT : ROWS_PER_STATEMENT;
        // A table whose key is one integer has that for its rowid, which can be 0.
        let [after, count] = [-1, 0];
        for (;;) {
          const query = sql<{
            place: number;
          }>`select rowid as place, * from ${sql.table(table)} where rowid > ${after} order by rowid limit ${limit}`;
          const { rows } = await query.execute(from);
          if (rows.length === 0) break;
          await to
            .insertInto(table)
            .values(rows.map(({ place: _, ...row }) => row) as never)
            .execute();
          after = rows.at(-1)?.place ?? after;
          count += rows.length;
        }
        counts[table] = count;
      }
      return counts;
    }),
  );
}
