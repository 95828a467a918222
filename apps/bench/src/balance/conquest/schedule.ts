import { PLANS, PLANS_OF_AGES } from '@lairlands/bots';
import { keysOf } from '@lairlands/core';
import { rulesOf } from '@lairlands/core/conquest';
import type { Settings } from '../settings.ts';
import type { Bout, Entrant, PlanName } from './playBout.ts';

export function plansUnder(rules: number): PlanName[] {
  return [...keysOf(PLANS), ...(rulesOf({ rules }).ages ? keysOf(PLANS_OF_AGES) : [])];
}

/** Every bout has a seed of its own, so the results are independent. Entrants take each seat in turn. */
export function schedule({ matches, seed, options, rules, mirror }: Settings): Bout[] {
  const bouts = (a: Entrant, b: Entrant, count: number, idleAfter?: number): Bout[] =>
    Array.from({ length: count }, (_, index) => ({
      seed: `${seed}/${a}/${idleAfter ? 'idle' : b}/${index}`,
      options,
      rules,
      entrants: index % 2 === 0 ? [a, b] : [b, a],
      idleAfter,
    }));
  const pairings: (readonly [Entrant, Entrant])[] = [
    ['warlord', 'knight'],
    ['knight', 'squire'],
    ['squire', 'random'],
    ...plansUnder(rules).flatMap((plan) => [[plan, 'knight'] as const, [plan, 'squire'] as const]),
  ];
  const others = mirror ? 0 : Math.max(Math.min(200, matches), Math.round(matches / 10));
  const { ages, lastRound } = rulesOf({ rules });
  return [
    ...pairings.flatMap(([a, b]) => bouts(a, b, others)),
    ...(ages ? bouts('knight', 'knight', others, lastRound / 2) : []),
    ...bouts('knight', 'knight', matches),
  ];
}
