import { HOUR } from '@lairlands/core';
import type { Run } from '@lairlands/core/delve';
import { sql } from 'kysely';
import { endOfDay } from '../../platform/days.ts';
import type { Database } from '../Tables.ts';
import type { RunStatus } from './DelveTables.ts';
import { resultColumns } from './runResults.ts';

/** How long after its day a run can still end on that day's board. */
export const GRACE_MS = HOUR;

/** A guest's run of a day, at a time. */
export interface DailyEntry {
  readonly guest: string;
  readonly day: number;
  readonly match: string;
  readonly at: number;
}

/** It takes the place of a void one. */
export async function beginRun(db: Database, { guest, day, match, at }: DailyEntry): Promise<void> {
  const run = { match_id: match, status: 'begun', score: 0, rooms: 0, rounds: 0, won: 0, at } as const;
  await db
    .insertInto('daily_runs')
    .values({ guest_id: guest, day, ...run })
    .onConflict((conflict) => conflict.columns(['guest_id', 'day']).doUpdateSet(run))
    .execute();
}

function statusAtEnd({ day, at }: DailyEntry, run: Run | undefined): RunStatus {
  if (!run) return 'void';
  if (!run.result) return 'abandoned';
  if (run.hinted) return 'hinted';
  return at < endOfDay(day) + GRACE_MS ? 'ranked' : 'late';
}

/** `owner` is the guest that its player has become, whose row must be locked. */
export async function endRun(db: Database, entry: DailyEntry, owner: string, run?: Run): Promise<void> {
  const { guest, day, match, at } = entry;
  await db
    .updateTable('daily_runs')
    .set({ status: statusAtEnd(entry, run), at, ...(run && resultColumns(match, run)) })
    .where('guest_id', '=', guest)
    .where('day', '=', day)
    .execute();
  if (!run?.result) return;
  await unrankSeconds(db, owner, day);
  await addDays(db, owner, day, 1);
}

/** Both guests' rows must be locked. */
export async function mergeDailyRuns(db: Database, guest: string, into: string): Promise<void> {
  await unrankSeconds(db, into);
  const streaks = await db.deleteFrom('daily_streaks').where('guest_id', '=', guest).returningAll().execute();
  for (const { last_day, days } of streaks) await addDays(db, into, last_day, days);
}

/** Merged guests may each have had a run of the same day. Only the one that ended first can be on the board. */
async function unrankSeconds(db: Database, owner: string, day?: number): Promise<void> {
  const ids = sql<string>`(select id from guests where id = ${owner}
    union all select id from merged_guests where into_id = ${owner})`;
  const runs = db
    .updateTable('daily_runs')
    .set({ status: 'second' })
    .where('guest_id', 'in', ids)
    // The cast keeps SQLite from searching the whole board for the guest.
    .where(sql`cast(status as text)`, '=', 'ranked')
    .where(
      sql<boolean>`exists (select 1 from daily_runs other
        where other.guest_id in ${ids} and other.day = daily_runs.day
        and cast(other.status as text) not in ('begun', 'void')
        and (other.at, other.match_id) < (daily_runs.at, daily_runs.match_id))`,
    );
  await (day === undefined ? runs : runs.where('day', '=', day)).execute();
}

/** Joins some days in a row with the streaks that they touch. A run may end after that of a later day. */
async function addDays(db: Database, guest: string, lastDay: number, days: number): Promise<void> {
  const touched = await db
    .deleteFrom('daily_streaks')
    .where('guest_id', '=', guest)
    .where('last_day', '>=', lastDay - days)
    .where(sql`last_day - days`, '<=', lastDay)
    .returning(['last_day', 'days'])
    .execute();
  const all = [...touched, { last_day: lastDay, days }];
  const last = Math.max(...all.map((streak) => streak.last_day));
  const dayBefore = Math.min(...all.map((streak) => streak.last_day - streak.days));
  await db
    .insertInto('daily_streaks')
    .values({ guest_id: guest, last_day: last, days: last - dayBefore })
    .execute();
}
