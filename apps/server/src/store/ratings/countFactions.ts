import { resultFor, seatsOf } from '@lairlands/core';
import { sql } from 'kysely';
import type { Milestone } from '../Keeper.ts';
import type { Database } from '../Tables.ts';

/** Adds results to their guests' tallies by faction. `countResults` has locked each guest's streak of the mode. */
export async function countFactions(db: Database, milestones: readonly Milestone[]): Promise<void> {
  for (const { guest, match } of milestones) {
    const [seat = 0] = seatsOf(match, guest);
    const pick = match.players[seat]?.pick;
    if (!pick || !('faction' in pick)) continue;
    const verdict = resultFor(match, seat)?.verdict;
    if (!verdict) continue;
    await db
      .insertInto('faction_tallies')
      .values({ guest_id: guest, mode: match.mode, faction: pick.faction, verdict, matches: 1 })
      .onConflict((conflict) =>
        conflict
          .columns(['guest_id', 'mode', 'faction', 'verdict'])
          .doUpdateSet({ matches: sql`faction_tallies.matches + 1` }),
      )
      .execute();
  }
}
