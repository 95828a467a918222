import { type Pairing, playersOf, type Tournament } from './Tournament.ts';

/** For each match that an entrant has played, 1 if they started it and otherwise -1. */
function startsOf(pairings: readonly Pairing[], entrant: number): number[] {
  return pairings
    .filter(({ players }) => players.includes(entrant))
    .flatMap(({ fixtures }) => fixtures.filter(({ played }) => played))
    .map(({ starter }) => (starter === entrant ? 1 : -1));
}

/** How many more matches an entrant has started than not. */
export function surplusOfStarts(pairings: readonly Pairing[], entrant: number): number {
  return startsOf(pairings, entrant).reduce((sum, start) => sum + start, 0);
}

/** The players of a board's first match, with its starter first. */
export function inOrderOfPlay(
  { format, seeds, rounds }: Tournament,
  pairing: Pairing,
  board: number,
): number[] {
  if (format === 'roundRobin') return playersOf(pairing);
  const pairings = rounds.flat();
  const lastStart = (entrant: number): number => startsOf(pairings, entrant).at(-1) ?? 0;
  return playersOf(pairing).sort(
    (one, other) =>
      surplusOfStarts(pairings, one) - surplusOfStarts(pairings, other) ||
      lastStart(one) - lastStart(other) ||
      (seeds.indexOf(one) - seeds.indexOf(other)) * (board % 2 === 0 ? 1 : -1),
  );
}
