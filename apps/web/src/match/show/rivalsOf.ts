import type { MatchView } from '@lairlands/core';

/** The two sides of a show. */
export interface Rivals {
  readonly names: readonly [string, string];
  /** The second one's colour. */
  readonly rival: 'red' | 'monster';
}

/** Whoever plays alone plays against the dungeon. */
export function rivalsOf({ players: [first, second] }: MatchView): Rivals {
  if (!second) return { names: [first?.name ?? 'The hero', 'The dungeon'], rival: 'monster' };
  const same = first?.name === second.name;
  const names = same ? ([`Blue ${second.name}`, `Red ${second.name}`] as const) : undefined;
  return { names: names ?? [first?.name ?? 'Blue', second.name], rival: 'red' };
}

export function tintOf(side: number, { rival }: Rivals): string {
  return side === 0 ? 'blue' : rival;
}
