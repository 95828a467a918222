import type { Store } from '@lairlands/server/store';
import type { Crowd } from '../Crowd.ts';
import { auditMatch } from './auditMatch.ts';
import { auditRatings } from './auditRatings.ts';
import { auditTournament } from './auditTournament.ts';
import { type Findings, NO_FINDINGS } from './Findings.ts';
import { readRatedMatches } from './readRatedMatches.ts';

/** Holds what everyone was told against the store. `names` are those of the renames that were answered. */
export async function audit(
  store: Store,
  { ledgers, tournaments }: Pick<Crowd, 'ledgers' | 'tournaments'>,
  names: readonly string[],
): Promise<Findings> {
  const { db } = store;
  const guests = await db.selectFrom('guests').select('name').execute();
  const saved = new Set(guests.map(({ name }) => name));
  const parts: Partial<Findings>[] = [
    { answered: names.length, lost: names.filter((name) => !saved.has(name)).length },
  ];
  parts.push({ packed: (await db.selectFrom('packs').select('match_id').execute()).length });
  for (const ledger of ledgers) parts.push(await auditMatch(store, ledger));

  const rated = await readRatedMatches(store);
  const ratings = await db.selectFrom('ratings').selectAll().execute();
  const moves = await db.selectFrom('rated_results').selectAll().orderBy('number').execute();
  parts.push(
    auditRatings(rated, { ratings, moves }),
    ...tournaments.map((ledger) => auditTournament(ledger, rated)),
  );

  const total = { ...NO_FINDINGS };
  for (const part of parts)
    for (const count of Object.keys(total) as (keyof Findings)[]) total[count] += part[count] ?? 0;
  return total;
}
