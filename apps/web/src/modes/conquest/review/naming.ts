import { capitalised, counted, withArticle } from '@lairlands/core';
import type { Conquest, Figure, Side } from '@lairlands/core/conquest';
import { unitTitle } from '@lairlands/core/conquest/chronicle';

/** "your" or "Red’s". */
export function whose(side: Side, reader: Side | undefined): string {
  return side === reader ? 'your' : `${capitalised(side)}’s`;
}

/** "Brynja, an Archer and 2 Warriors". */
export function troops(state: Conquest, units: readonly Figure[]): string[] {
  const kinds = new Map(units.map((unit) => [unit.kind, unit]));
  return [...kinds.values()].map((unit) => {
    const title = unitTitle(state, unit);
    const count = units.filter(({ kind }) => kind === unit.kind).length;
    if (unit.kind === 'hero') return title;
    if (count === 1) return withArticle(title);
    return counted(count, title);
  });
}
