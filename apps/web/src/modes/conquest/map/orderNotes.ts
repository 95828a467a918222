import type { Conquest, Duties } from '@lairlands/core/conquest';
import type { Coord } from '@lairlands/core/conquest/map';
import type { Verdict } from '../plan/steps.ts';

/** What the badges of duties and the ghosts of a plan show, in words, by tile. */
export function orderNotes(
  state: Conquest,
  duties: Duties,
  verdicts: readonly Verdict[],
): Map<Coord, string> {
  const notes = new Map<Coord, string>();
  const note = (at: Coord | undefined, words: string): void => {
    if (at) notes.set(at, notes.has(at) ? `${notes.get(at)}, ${words}` : words);
  };
  for (const [id, duty] of Object.entries(duties)) {
    if (duty.type !== 'ended')
      note(state.units[id]?.at, duty.type === 'work' ? 'working by itself' : `marching to ${duty.to}`);
  }
  for (const { step, held } of verdicts) {
    const tiles = [step.actor?.at, ...step.orders.map((order) => ('at' in order ? order.at : undefined))];
    for (const at of new Set(tiles)) note(at, `${held ? 'held back' : 'planned'}: ${step.words}`);
  }
  return notes;
}
