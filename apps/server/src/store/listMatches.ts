import { type Match, phaseOf, resultFor } from '@lairlands/core';
import { sql } from 'kysely';
import { countResults, type Result } from './countResults.ts';
import type { Milestone } from './Keeper.ts';
import { keepMilestones } from './keepers.ts';
import { countFactions } from './ratings/countFactions.ts';
import { rateMatches } from './ratings/rateMatches.ts';
import type { Commit } from './Step.ts';
import type { Database, Tables } from './Tables.ts';

type Listed = Required<Commit>;

/** Picking and playing are one to the index, so that a game's start need not touch it. */
export function statusOf(match: Match): Tables['matches']['status'] {
  const phase = phaseOf(match);
  return phase === 'open' || phase === 'over' ? phase : 'underWay';
}

/** Brings the index of matches up to those commits that change it. */
export async function listMatches(db: Database, commits: readonly Commit[]): Promise<void> {
  const listed = commits.filter((commit): commit is Listed => commit.listing !== undefined);
  if (listed.length === 0) return;
  await db
    .insertInto('matches')
    .values(listed.map(matchRow))
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet({
        ...fresh('status', 'step', 'due_at', 'unpacked_since'),
        host_id: sql`case when excluded.status = 'over' then null else matches.host_id end`,
        address: sql`case when excluded.status = 'over' then null else matches.address end`,
      }),
    )
    .execute();

  const seats = listed.flatMap(seatRows);
  if (seats.length === 0) return;
  const written = await db
    .insertInto('seats')
    .values(seats)
    .onConflict((conflict) =>
      conflict
        .columns(['guest_id', 'match_id'])
        .doUpdateSet(fresh('ended_at', 'verdict', 'reason', 'hero', 'foe', 'rival'))
        .where('seats.ended_at', 'is', null),
    )
    .returning(['guest_id', 'match_id', 'mode', 'hero', 'foe', 'verdict', 'ended_at'])
    .execute();
  // A seat that had already ended is not written again, so a result counts once.
  await countResults(
    db,
    written.map(({ match_id: _, ...seat }) => seat).filter((seat): seat is Result => seat.verdict !== null),
  );
  const milestones = milestonesOf(listed, written);
  await countFactions(db, milestones);
  await keepMilestones(db, milestones);
  await rateMatches(db, milestones);
}

function milestonesOf(
  listed: readonly Listed[],
  written: readonly Pick<Tables['seats'], 'guest_id' | 'match_id'>[],
): Milestone[] {
  const commits = new Map(listed.map((commit) => [commit.id, commit]));
  return written.flatMap(({ guest_id: guest, match_id: id }) => {
    const commit = commits.get(id);
    if (!commit || (commit.step.number > 0 && !commit.after.outcome)) return [];
    return { id, guest, match: commit.after, at: commit.listing.at };
  });
}

/** Takes these columns from the row that met a conflict. */
function fresh(...columns: string[]): object {
  return Object.fromEntries(columns.map((column) => [column, sql.ref(`excluded.${column}`)]));
}

function matchRow({ id, step, after, listing }: Listed): Tables['matches'] {
  return {
    id,
    mode: after.mode,
    rules: after.rules,
    listed: after.listed ? 1 : 0,
    bots: after.players.filter(({ bot }) => bot).length,
    paired: listing.paired ? 1 : 0,
    status: statusOf(after),
    step: step.number,
    created_at: listing.at,
    due_at: listing.dueAt ?? null,
    host_id: listing.host?.guest ?? null,
    address: listing.host?.address ?? null,
    unpacked_since: after.outcome ? listing.at : null,
  };
}

/** One row for each person, also for one who holds both seats. */
function seatRows({ id, after, listing }: Listed): Tables['seats'][] {
  const { players, mode, outcome } = after;
  return players.flatMap(({ guest, bot }, seat) => {
    if (bot || players[seat - 1]?.guest === guest) return [];
    const result = resultFor(after, seat);
    return {
      guest_id: guest,
      match_id: id,
      seat,
      mode,
      ended_at: outcome ? listing.at : null,
      verdict: result?.verdict ?? null,
      reason: outcome?.reason ?? null,
      hero: result?.hero ?? null,
      foe: result?.foe ?? null,
      rival: (result && players[1 - seat]?.name) ?? null,
    };
  });
}
