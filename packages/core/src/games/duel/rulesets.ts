import type { HeroKind } from '../../battle/roster.ts';
import { DAY } from '../../time.ts';
import { frozen, type Ruled, type Ruleset, rulesetIn } from '../Ruleset.ts';

export interface DuelRules extends Ruleset {
  readonly heroes: readonly HeroKind[];
  readonly boutsToWin: number;
  readonly healsPerBout: number;
  /**
   * The extra HP of the weaker hero against the stronger, as `fairHandicap` finds it. It is written down because
   * starting a Duel must not wait for the solver. A test holds the two together.
   */
  readonly handicaps: { readonly [Weaker in HeroKind]?: { readonly [Stronger in HeroKind]?: number } };
}

export const DUEL_RULESETS: readonly DuelRules[] = [
  frozen({
    version: 1,
    clock: { choices: [30], usual: 30, abandonedAfter: DAY },
    heroes: ['warrior', 'sorceress', 'thief', 'paladin'],
    boutsToWin: 2,
    healsPerBout: 3,
    handicaps: {
      sorceress: { warrior: 147, thief: 14 },
      thief: { warrior: 82, paladin: 4 },
      paladin: { warrior: 82, sorceress: 6 },
    },
  }),
];

/** The ruleset of a Duel or its match. */
export function duelRulesOf(ruled: Ruled): DuelRules {
  return rulesetIn(DUEL_RULESETS, ruled);
}

export function handicapOf(hero: HeroKind, rival: HeroKind, ruled: Ruled = {}): number {
  return duelRulesOf(ruled).handicaps[hero]?.[rival] ?? 0;
}
