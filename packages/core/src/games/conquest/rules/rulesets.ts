import { type Ruled, rulesetIn } from '../../Ruleset.ts';
import { FIRST_CONQUEST } from './first.ts';
import type { ConquestRules } from './Ruleset.ts';

export const CONQUEST_RULESETS: readonly ConquestRules[] = [FIRST_CONQUEST];

/** The ruleset of a position or a match. */
export function rulesOf(ruled: Ruled): ConquestRules {
  return rulesetIn(CONQUEST_RULESETS, ruled);
}
