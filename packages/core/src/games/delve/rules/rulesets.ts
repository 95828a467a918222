import { sure } from '../../../records.ts';
import { type Ruled, rulesetIn } from '../../Ruleset.ts';
import type { Run } from '../Run.ts';
import { FIRST_DELVE } from './first.ts';
import type { DelveRules, Depth, Floor } from './Ruleset.ts';

export const DELVE_RULESETS: readonly DelveRules[] = [FIRST_DELVE];

export function delveRulesOf(ruled: Ruled): DelveRules {
  return rulesetIn(DELVE_RULESETS, ruled);
}

export function depthOf(run: Ruled & Pick<Run, 'depth'>): Depth {
  return sure(delveRulesOf(run).depths[run.depth - 1], 'a depth');
}

export function floorOf(run: Ruled & Pick<Run, 'floor'>): Floor {
  return sure(delveRulesOf(run).floors[run.floor], 'a floor');
}
