import { capitalised } from '../../grammar.ts';
import { keysOf } from '../../records.ts';
import type { Conquest, FactionKind, Side } from './state.ts';
import { type FactionBonus, TUNING } from './tuning.ts';

export function bonusOf(state: Conquest, side: Side): FactionBonus {
  return TUNING.factions[state.sides[side].faction];
}

export function describeBonus(faction: FactionKind): string {
  const { discount = {}, ...bonus } = TUNING.factions[faction];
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
