import { type Lookout, lookOut, RECRUIT_KINDS, SIDES, type Sighting } from '@lairlands/core/conquest';
import type { Sight } from '@lairlands/protocol';
import { useEffect, useState } from 'react';
import * as z from 'zod/mini';
import { type Stored, stored, storedUnder } from '../../../browser/storage.ts';
import type { Seated } from '../../../match/session/Playback.ts';
import { chronicleOf } from '../chronicleOf.ts';

const PREFIX = 'lairlands-lookout-';
const SEATS_KEPT = 50;
const NONE: readonly Sighting[] = [];

const unit = z.object({
  side: z.enum(SIDES),
  kind: z.enum([...RECRUIT_KINDS, 'hero']),
  at: z.string().check(z.regex(/^[a-z]\d\d?$/)),
});
const noteSchema = z.object({
  since: z.number(),
  enemies: z.array(unit),
  sightings: z.array(z.object({ type: z.enum(['sighted', 'lostSight']), unit, after: z.number() })),
  savedAt: z.number(),
});

function noteOf(seat: string): Stored<Lookout & { readonly savedAt: number }> {
  return stored('localStorage', PREFIX + seat, noteSchema);
}

function dropOldNotes(): void {
  const savedAt = (seat: string): number => noteOf(seat).read()?.savedAt ?? 0;
  const newestFirst = storedUnder('localStorage', PREFIX).sort((one, other) => savedAt(other) - savedAt(one));
  for (const seat of newestFirst.slice(SEATS_KEPT)) noteOf(seat).remove();
}

/** The enemies that came out of the fog or went into it. No event tells of them, so the browser keeps them. */
export function useSightings({ table, sight }: Seated<'conquest'>): readonly Sighting[] {
  const [sightings, setSightings] = useState(NONE);
  // It follows the table, since the screen may skip a view or show one that is not confirmed.
  useEffect(() => {
    const note = noteOf(`${table.sight.match}-${table.sight.viewer}`);
    let lookout: Lookout | undefined = note.read();
    const look = ({ view: { game }, chronicle }: Sight<'conquest'>): void => {
      if (!game?.seenBy) return void note.remove();
      lookout = lookOut(game, chronicleOf(chronicle), lookout);
      note.write({ ...lookout, savedAt: Date.now() });
      setSightings(lookout.sightings);
    };
    if (!table.sight.view.game?.seenBy) return undefined;
    look(table.sight);
    dropOldNotes();
    return table.listen(look);
  }, [table]);
  // At the end the chronicle has the hidden moves themselves.
  return sight.view.game?.seenBy && sight.viewer !== 'spectator' ? sightings : NONE;
}
