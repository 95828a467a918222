import { keysOf } from '../../../records.ts';
import type { RefusalCode } from '../../../refusals.ts';
import type { Ruled } from '../../Ruleset.ts';
import { ageOf } from '../ages/ages.ts';
import { score } from '../ages/trials.ts';
import type { Draft } from '../Draft.ts';
import type { Art } from '../kinds.ts';
import { rulesOf } from '../rules/rulesets.ts';
import { type Conquest, enemyOf, type Side } from '../state.ts';
import { artRow } from './perks.ts';

export function artsOf(ruled: Ruled): Art[] {
  return keysOf<Art>(rulesOf(ruled).arts ?? {});
}

export function knows(state: Conquest, side: Side, art: Art): boolean {
  return state.sides[side].arts?.includes(art) ?? false;
}

export function isCatchingUp(state: Conquest, side: Side, art: Art): boolean {
  return state.sides[side].glory < state.sides[enemyOf(side)].glory && knows(state, enemyOf(side), art);
}

/** `share` is the Oracle's. */
export function priceOfArt(state: Conquest, side: Side, art: Art, share = 1): number {
  const saving = isCatchingUp(state, side, art) ? (rulesOf(state).catchUp ?? 0) : 0;
  return Math.round(artRow(state, art).cost * (1 - saving) * share);
}

/** Whether an art's age has come. With the Oracle's `share`, those of the next age are open too. */
export function isArtOpen(state: Conquest, art: Art, share?: number): boolean {
  return artRow(state, art).age <= ageOf(state) + (share ? 1 : 0);
}

/** Of the side on turn. */
export function whyNotStudy(state: Conquest, art: Art, share?: number): RefusalCode | undefined {
  const { active: side } = state;
  if (!rulesOf(state).arts) return 'notInRules';
  if (knows(state, side, art)) return 'artKnown';
  if (!isArtOpen(state, art, share)) return 'artTooSoon';
  return state.sides[side].gold >= priceOfArt(state, side, art, share) ? undefined : 'notEnoughGold';
}

export function study(draft: Draft, art: Art, share?: number): void {
  const { active: side, sides } = draft.state;
  draft.grant(side, { gold: -priceOfArt(draft.state, side, art, share), glory: 0 });
  draft.setSide(side, { arts: [...(sides[side].arts ?? []), art] });
  draft.tell({ type: 'learned', side, art, ...(share && { byOracle: true }) });
  score(draft, 'learning', side, artRow(draft.state, art).cost);
}
