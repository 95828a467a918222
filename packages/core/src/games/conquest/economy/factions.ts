import { capitalised } from '../../../grammar.ts';
import { keysOf, sure } from '../../../records.ts';
import type { Ruled } from '../../Ruleset.ts';
import type { FactionBonus } from '../rules/Ruleset.ts';
import { rulesOf } from '../rules/rulesets.ts';
import type { Conquest, FactionKind, Side } from '../state.ts';

function factionRow(ruled: Ruled, faction: FactionKind): FactionBonus {
  return sure(rulesOf(ruled).factions[faction], 'a faction of these rules');
}

export function bonusOf(state: Conquest, side: Side): FactionBonus {
  return factionRow(state, state.sides[side].faction);
}

export function describeBonus(faction: FactionKind, ruled: Ruled = {}): string {
  const { discount = {}, ...bonus } = factionRow(ruled, faction);
  return [
    bonus.gloryPerMilitaryKill && `${bonus.gloryPerMilitaryKill} glory for each enemy military unit killed.`,
    bonus.goldPerKill && `${bonus.goldPerKill} gold plundered for each enemy unit killed.`,
    bonus.goldPerShrine && `Each shrine also yields ${bonus.goldPerShrine} gold.`,
    bonus.citiesStartImproved && 'The capital and each city they found start improved.',
    ...keysOf(discount).map((kind) => `${capitalised(kind)}s cost ${discount[kind]} less.`),
  ]
    .filter(Boolean)
    .join(' ');
}
