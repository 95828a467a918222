import type { Run } from '@lairlands/core/delve';
import { sql } from 'kysely';
import type { Database } from '../Tables.ts';
import { resultColumns } from './runResults.ts';

/** A tie leaves the earlier run standing. */
export async function keepBest(db: Database, guest: string, match: string, run: Run): Promise<void> {
  const result = resultColumns(match, run);
  await db
    .insertInto('delve_bests')
    .values({ guest_id: guest, hero: run.hero.kind, depth: run.depth, ...result })
    .onConflict((conflict) =>
      conflict
        .columns(['guest_id', 'hero', 'depth'])
        .doUpdateSet(result)
        .where(sql<boolean>`(excluded.score, delve_bests.rounds) > (delve_bests.score, excluded.rounds)`),
    )
    .execute();
}

export async function addToBook(db: Database, guest: string, run: Run): Promise<void> {
  const rows = [
    ...run.met.map((kind) => ({ guest_id: guest, page: 'monsters' as const, kind })),
    ...run.seen.map((kind) => ({ guest_id: guest, page: 'relics' as const, kind })),
  ];
  if (rows.length === 0) return;
  await db
    .insertInto('delve_book')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
