import type { Database } from '../store/Tables.ts';
import { TournamentStore } from '../store/tournaments/TournamentStore.ts';
import { indexOf } from '../tournaments/facts.ts';

/** Changes what has no bearing on a tournament's play, within a transaction. */
export async function changeTerms(
  db: Database,
  id: string,
  change: { title: string } | { listed: false },
): Promise<void> {
  const tournaments = new TournamentStore(db);
  // Another node may save a version in between.
  for (let stored = await tournaments.load(id); stored; stored = await tournaments.load(id)) {
    const state = { ...stored.state, terms: { ...stored.state.terms, ...change } };
    if (await tournaments.replace(stored.version, state, indexOf(state))) return;
  }
}
