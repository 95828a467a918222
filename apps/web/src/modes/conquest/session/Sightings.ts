import { ALL_RECRUITS, SIDES, type Sighting } from '@lairlands/core/conquest';
import { type Lookout, lookOut } from '@lairlands/core/conquest/fog';
import type { ViewerState } from '@lairlands/protocol';
import * as z from 'zod/mini';
import type { StoreApi } from 'zustand';
import { createStore } from 'zustand';
import type { JsonStorage, Stored } from '../../../browser/JsonStorage.ts';
import type { MatchTable } from '../../../match/session/MatchTable.ts';
import { chronicleOf } from '../chronicleOf.ts';
import { coordSchema } from '../orderSchemas.ts';

const PREFIX = 'lairlands-lookout-';
const SEATS_KEPT = 50;

const unit = z.object({
  side: z.enum(SIDES),
  kind: z.enum([...ALL_RECRUITS, 'hero']),
  at: coordSchema,
});
const noteSchema = z.object({
  since: z.number(),
  enemies: z.array(unit),
  sightings: z.array(z.object({ type: z.enum(['sighted', 'lostSight']), unit, after: z.number() })),
  savedAt: z.number(),
});

function noteOf(storage: JsonStorage, seat: string): Stored<Lookout & { readonly savedAt: number }> {
  return storage.entry(PREFIX + seat, noteSchema);
}

function dropOldNotes(storage: JsonStorage): void {
  const savedAt = (seat: string): number => noteOf(storage, seat).read()?.savedAt ?? 0;
  const newestFirst = storage.keysUnder(PREFIX).sort((one, other) => savedAt(other) - savedAt(one));
  for (const seat of newestFirst.slice(SEATS_KEPT)) noteOf(storage, seat).remove();
}

/**
 * The enemies that came out of the fog or went into it. No event tells of them, so the browser keeps them.
 * It follows the table, since the screen may skip a view or show one that is not confirmed.
 */
export function followSightings(
  table: MatchTable<'conquest'>,
  storage: JsonStorage,
): StoreApi<readonly Sighting[]> {
  const store = createStore<readonly Sighting[]>(() => []);
  if (!table.state.view.game?.seenBy) return store;
  const note = noteOf(storage, `${table.state.match}-${table.state.viewer}`);
  let lookout: Lookout | undefined = note.read();
  const look = ({ view: { game }, chronicle }: ViewerState<'conquest'>): void => {
    if (!game?.seenBy) return void note.remove();
    lookout = lookOut(game, chronicleOf(chronicle), lookout);
    note.write({ ...lookout, savedAt: Date.now() });
    store.setState(lookout.sightings, true);
  };
  look(table.state);
  dropOldNotes(storage);
  table.listen(look);
  return store;
}
