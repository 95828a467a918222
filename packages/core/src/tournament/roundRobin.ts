import type { Pair } from './Tournament.ts';

/** With an odd number, each player sits out one round. */
export function roundRobinLength(players: number): number {
  return players % 2 === 0 ? players - 1 : players;
}

/** The circle method: one place stays, and the others turn around it. The first of each pair starts. */
export function roundRobinPairs(seeds: readonly number[], round: number): Pair[] {
  const circle = roundRobinLength(seeds.length);
  const at = (step: number): number | null => seeds[(round + step + circle) % circle] ?? null;
  const hub = seeds[circle] ?? null;
  const across = Array.from({ length: (circle - 1) / 2 }, (_, index): Pair => {
    const step = index + 1;
    return step % 2 === 0 ? [at(step), at(-step)] : [at(-step), at(step)];
  });
  if (hub === null) return [...across, [at(0), null]];
  return [round % 2 === 0 ? [at(0), hub] : [hub, at(0)], ...across];
}
