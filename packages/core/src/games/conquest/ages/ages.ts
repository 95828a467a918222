import type { Ruled } from '../../Ruleset.ts';
import { rulesOf } from '../rules/rulesets.ts';

type Dated = Ruled & { readonly round: number };

/** From 1. A match without ages stays in the first. */
export function ageOf(state: Dated): number {
  const { ages } = rulesOf(state);
  return ages ? Math.min(ages.list.length, Math.ceil(state.round / ages.rounds)) : 1;
}

/** How many rounds of the age are left after this one. */
export function roundsLeftInAge(state: Dated): number {
  const { ages, lastRound } = rulesOf(state);
  return (ages ? ageOf(state) * ages.rounds : lastRound) - state.round;
}

/** What glory is multiplied by in an age. */
export function worthOfAge(state: Dated, age = ageOf(state)): number {
  return rulesOf(state).ages?.list[age - 1]?.worth ?? 1;
}

export function ageTitle(ruled: Ruled, age: number): string {
  return `${rulesOf(ruled).ages?.list[age - 1]?.title} Age`;
}
