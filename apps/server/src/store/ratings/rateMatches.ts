import { type BotLevel, resultFor, type Verdict } from '@lairlands/core';
import { isRatedMode, LADDER, LADDER_MARKS, RATINGS, type RatedMode } from '@lairlands/protocol';
import { sql } from 'kysely';
import type { Milestone } from '../Keeper.ts';
import type { Database } from '../Tables.ts';
import { afterPeriod, type Skill, settledUntil } from './glicko.ts';
import { readSkills } from './readSkills.ts';

const SCORES: Record<Verdict, number> = { won: 1, drawn: 0.5, lost: 0, fled: 0 };

interface Side {
  readonly guest: string;
  readonly rival: { readonly guest: string; readonly bot?: BotLevel };
  readonly hero: string;
  readonly score: number;
}

interface RatedEnd {
  readonly id: string;
  readonly mode: RatedMode;
  readonly at: number;
  readonly sides: readonly Side[];
}

/** Moves the ratings of the rated matches that these milestones end, within the transaction of their last steps. */
export async function rateMatches(db: Database, milestones: readonly Milestone[]): Promise<void> {
  // A match has a milestone for each of its players.
  const ends = milestones.filter(({ guest, match }) => guest === match.players[0]?.guest).flatMap(ratedEndOf);
  const accounts = await lockAccounts(
    db,
    ends.flatMap(({ sides }) => sides.map(({ guest }) => guest)),
  );
  // One at a time, since a player's second match starts from what the first left.
  for (const end of ends) if (end.sides.every(({ guest }) => accounts.has(guest))) await rate(db, end);
}

function ratedEndOf({ id, match, at }: Milestone): RatedEnd[] {
  const { mode, rated, players } = match;
  if (!rated || !isRatedMode(mode)) return [];
  const sides = players.flatMap(({ guest, bot }, seat) => {
    const [result, rival] = [resultFor(match, seat), players[1 - seat]];
    return result && rival && !bot ? { guest, rival, hero: result.hero, score: SCORES[result.verdict] } : [];
  });
  return sides.length > 0 ? [{ id, mode, at, sides }] : [];
}

/** Holds those that exist until the transaction ends, and gives them. Nodes that lock in the same order cannot deadlock. */
async function lockAccounts(db: Database, ids: readonly string[]): Promise<Set<string>> {
  const locked = new Set<string>();
  for (const id of new Set(ids.toSorted())) {
    const row = await db
      .updateTable('accounts')
      .set({ created_at: sql.ref('created_at') })
      .where('guest_id', '=', id)
      .returning('guest_id')
      .executeTakeFirst();
    if (row) locked.add(id);
  }
  return locked;
}

async function rate(db: Database, { id, mode, at, sides }: RatedEnd): Promise<void> {
  const guests = sides.map(({ guest }) => guest);
  const skillOf = await readSkills(db, guests, mode, at);
  for (const { guest, rival, hero, score } of sides) {
    const before = skillOf(guest);
    const met: Skill = rival.bot
      ? { ...RATINGS.start, rating: LADDER_MARKS[mode][rival.bot], deviation: LADDER.markDeviation }
      : skillOf(rival.guest);
    const after = afterPeriod(before, [{ rival: met, score }]);
    const matches = before.matches + 1;
    const row = { ...after, matches, hero, rated_at: at, settled_until: settledUntil(after, at) };
    await db
      .insertInto('ratings')
      .values({ guest_id: guest, mode, ...row })
      .onConflict((conflict) => conflict.columns(['guest_id', 'mode']).doUpdateSet(row))
      .execute();
    await db
      .insertInto('rated_results')
      .values({
        guest_id: guest,
        match_id: id,
        mode,
        number: matches,
        rating_before: before.rating,
        deviation_before: before.deviation,
        rating: after.rating,
        deviation: after.deviation,
        at,
      })
      .execute();
  }
}
