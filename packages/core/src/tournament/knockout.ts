import type { Pair, Pairing } from './Tournament.ts';

/** Seeds from 0, down the bracket, so that the best two can meet only in the final, the best four a round before, and so on. */
function bracketOrder(rounds: number): number[] {
  return rounds === 0 ? [0] : bracketOrder(rounds - 1).flatMap((seed) => [seed, 2 ** rounds - 1 - seed]);
}

function inPairs(places: readonly (number | undefined)[]): Pair[] {
  return Array.from({ length: places.length / 2 }, (_, board) => [
    places[2 * board] ?? null,
    places[2 * board + 1] ?? null,
  ]);
}

/** How many halvings leave one player. */
export function halvings(players: number): number {
  return Math.ceil(Math.log2(players));
}

/** The places that nobody fills are those of the worst seeds, so the byes go to the best. */
export function knockoutPairs(seeds: readonly number[], before: readonly Pairing[] | undefined): Pair[] {
  return inPairs(
    before
      ? before.map(({ result }) => result?.winner)
      : bracketOrder(halvings(seeds.length)).map((seed) => seeds[seed]),
  );
}
