import { RATINGS, type RatedMode } from '@lairlands/protocol';
import type { Database } from '../Tables.ts';
import { afterIdling, type Skill } from './glicko.ts';

export interface PresentSkill extends Skill {
  readonly matches: number;
}

/** Reads these guests' ratings as they stand at `now`. One who has none gets the starting one. */
export async function readSkills(
  db: Database,
  ids: readonly string[],
  mode: RatedMode,
  now: number,
): Promise<(id: string) => PresentSkill> {
  const query = db.selectFrom('ratings').selectAll().where('mode', '=', mode).where('guest_id', 'in', ids);
  const rows = new Map((ids.length > 0 ? await query.execute() : []).map((row) => [row.guest_id, row]));
  return (id) => {
    const row = rows.get(id);
    return { ...(row ? afterIdling(row, now - row.rated_at) : RATINGS.start), matches: row?.matches ?? 0 };
  };
}
