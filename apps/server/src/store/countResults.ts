import { sql } from 'kysely';
import type { Database, Tables } from './Tables.ts';

export type Result = Omit<Tables['tallies'], 'matches'> & { ended_at: number };

const STREAK = sql<number>`excluded.wins * (streaks.wins + 1)`;

/** Adds results to their guests' tallies and streaks. Anything but a win ends a streak. */
export async function countResults(db: Database, results: readonly Result[]): Promise<void> {
  // Nodes that take their locks in the same order cannot deadlock.
  const sorted = results.toSorted(
    (one, other) => Number(one.guest_id > other.guest_id) - Number(one.guest_id < other.guest_id),
  );
  // A statement may change a row only once, so a guest's second result begins another.
  for (let start = 0, end = 1; start < sorted.length; end++) {
    if (end < sorted.length && sorted[end]?.guest_id !== sorted[end - 1]?.guest_id) continue;
    await count(db, sorted.slice(start, end));
    start = end;
  }
}

async function count(db: Database, results: readonly Result[]): Promise<void> {
  await db
    .insertInto('streaks')
    .values(
      results.map(({ guest_id, mode, verdict, ended_at }) => {
        const wins = Number(verdict === 'won');
        return { guest_id, mode, wins, best: wins, ended_at };
      }),
    )
    .onConflict((conflict) =>
      conflict.columns(['guest_id', 'mode']).doUpdateSet({
        wins: STREAK,
        best: sql`case when ${STREAK} > streaks.best then ${STREAK} else streaks.best end`,
        ended_at: sql`excluded.ended_at`,
      }),
    )
    .execute();
  await db
    .insertInto('tallies')
    .values(results.map(({ ended_at: _, ...result }) => ({ ...result, matches: 1 })))
    .onConflict((conflict) =>
      conflict
        .columns(['guest_id', 'mode', 'hero', 'foe', 'verdict'])
        .doUpdateSet({ matches: sql`tallies.matches + 1` }),
    )
    .execute();
}
