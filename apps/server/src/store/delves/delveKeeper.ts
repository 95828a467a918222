import { dayOfDate } from '../../platform/days.ts';
import type { Keeper, Milestone } from '../Keeper.ts';
import { lockOwners } from '../lockGuests.ts';
import type { Database } from '../Tables.ts';
import { beginRun, type DailyEntry, endRun, mergeDailyRuns } from './dailyRuns.ts';
import { addToBook, keepBest } from './personalRecords.ts';

function dailyEntryOf({ id, guest, match, at }: Milestone<'delve'>): DailyEntry | undefined {
  const { daily } = match.options;
  return daily && { guest, day: dayOfDate(daily.day), match: id, at };
}

async function keep(db: Database, milestones: readonly Milestone<'delve'>[]): Promise<void> {
  const ownerOf = await lockOwners(
    db,
    milestones.map(({ guest }) => guest),
  );
  for (const milestone of milestones) {
    const { id, guest, match } = milestone;
    const { game: run, outcome } = match;
    const entry = dailyEntryOf(milestone);
    if (entry) await (outcome ? endRun(db, entry, ownerOf(guest), run) : beginRun(db, entry));
    if (!run) continue;
    await addToBook(db, guest, run);
    if (!run.hinted) await keepBest(db, guest, id, run);
  }
}

export const DELVE_KEEPER: Keeper<'delve'> = { keep, merge: mergeDailyRuns };
