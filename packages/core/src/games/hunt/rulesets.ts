import { LAST_ROUND } from '../../battle/battle.ts';
import type { HeroKind, MonsterKind } from '../../battle/roster.ts';
import { DAY } from '../../time.ts';
import { frozen, type Ruleset } from '../Ruleset.ts';

/** The heroes' and monsters' own numbers are fixed, and so are in no ruleset. */
export interface HuntRules extends Ruleset {
  readonly heroes: readonly HeroKind[];
  /** In the order in which the dice choose among them. */
  readonly monsters: readonly MonsterKind[];
  readonly lastRound: number;
}

export const HUNT_RULESETS: readonly HuntRules[] = [
  frozen({
    version: 1,
    clock: { choices: [0], usual: 0, abandonedAfter: DAY },
    heroes: ['warrior', 'sorceress', 'thief', 'paladin'],
    monsters: ['ogre', 'gremlin', 'skeleton'],
    lastRound: LAST_ROUND,
  }),
];
