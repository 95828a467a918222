import { PLANS } from '@lairlands/bots';
import type { Settings } from '../settings.ts';
import type { Bout, Entrant, PlanName } from './playBout.ts';

export const PLAN_NAMES = Object.keys(PLANS) as PlanName[];

const PAIRINGS: readonly (readonly [Entrant, Entrant])[] = [
  ['warlord', 'knight'],
  ['knight', 'squire'],
  ['squire', 'random'],
  ...PLAN_NAMES.flatMap((plan) => [[plan, 'knight'] as const, [plan, 'squire'] as const]),
];

/** Every bout has a seed of its own, so the results are independent. Entrants take each seat in turn. */
export function schedule({ matches, seed, options, mirror }: Settings): Bout[] {
  const bouts = (a: Entrant, b: Entrant, count: number): Bout[] =>
    Array.from({ length: count }, (_, index) => ({
      seed: `${seed}/${a}/${b}/${index}`,
      options,
      entrants: index % 2 === 0 ? [a, b] : [b, a],
    }));
  const others = mirror ? 0 : Math.max(Math.min(200, matches), Math.round(matches / 10));
  return [...PAIRINGS.flatMap(([a, b]) => bouts(a, b, others)), ...bouts('knight', 'knight', matches)];
}
