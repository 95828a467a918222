import type { Ruled } from '../../../Ruleset.ts';
import type { PoolDuelRules } from './Ruleset.ts';
import { SECOND_DUEL } from './second.ts';

/** They follow the first edition's in the Duel's list. */
export const POOL_DUEL_RULESETS: readonly PoolDuelRules[] = [SECOND_DUEL];

export function poolDuelRulesOf({ rules = 1 }: Ruled): PoolDuelRules {
  const ruleset = POOL_DUEL_RULESETS.find(({ version }) => version === rules);
  if (!ruleset) throw new RangeError(`Ruleset ${rules} of the Duel has no pool.`);
  return ruleset;
}
