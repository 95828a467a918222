import type { HeroKind } from '../../battle/roster.ts';

/**
 * The extra HP of the weaker hero against the stronger, as `fairHandicap` finds it. It is written down because
 * it is a rule: starting a Duel must not wait for the solver. A test holds the two together.
 */
const HANDICAPS: { readonly [Weaker in HeroKind]?: { readonly [Stronger in HeroKind]?: number } } = {
  sorceress: { warrior: 147, thief: 14 },
  thief: { warrior: 82, paladin: 4 },
  paladin: { warrior: 82, sorceress: 6 },
};

export function handicapOf(hero: HeroKind, rival: HeroKind): number {
  return HANDICAPS[hero]?.[rival] ?? 0;
}
