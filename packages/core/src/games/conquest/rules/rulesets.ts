import { type Ruled, rulesetIn } from '../../Ruleset.ts';
import { FIRST_CONQUEST } from './first.ts';
import type { ConquestRules } from './Ruleset.ts';
import { SECOND_CONQUEST } from './second/second.ts';

export const CONQUEST_RULESETS: readonly ConquestRules[] = [FIRST_CONQUEST, SECOND_CONQUEST];

/** The ruleset of a position or a match. */
export function rulesOf(ruled: Ruled): ConquestRules {
  return rulesetIn(CONQUEST_RULESETS, ruled);
}
