import type { Store } from '@lairlands/server/store';
import type { Ledger } from '../Ledger.ts';
import { auditMatch } from './auditMatch.ts';
import { type Findings, NO_FINDINGS } from './Findings.ts';

/** Holds what everyone was told against the store. `names` are those of the renames that were answered. */
export async function audit(
  store: Store,
  ledgers: readonly Ledger[],
  names: readonly string[],
): Promise<Findings> {
  const guests = await store.db.selectFrom('guests').select('name').execute();
  const saved = new Set(guests.map(({ name }) => name));
  const total = {
    ...NO_FINDINGS,
    answered: names.length,
    lost: names.filter((name) => !saved.has(name)).length,
  };
  for (const ledger of ledgers) {
    const findings = await auditMatch(store, ledger);
    for (const count of Object.keys(total) as (keyof Findings)[]) total[count] += findings[count];
  }
  return total;
}
