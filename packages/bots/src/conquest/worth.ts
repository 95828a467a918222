import { type Conquest, rulesOf, type UnitState } from '@lairlands/core/conquest';
import { exposureOf } from '@lairlands/core/conquest/advice';
import { isCapital } from '@lairlands/core/conquest/economy';
import type { Coord } from '@lairlands/core/conquest/map';
import { fullHP, isMilitary, recruitRow, statsOf, TRAITS } from '@lairlands/core/conquest/units';

// Bots weigh everything in gold.

export const GLORY = 3;
const HERO = 55;
/** The share of a unit's worth that is lost only with its life, since wounds heal. */
const LIFE = 0.45;
/** A Warrior's attack times its HP through armor. */
const WARRIOR_MIGHT = 1500;

export function worthOf(state: Conquest, { kind }: UnitState): number {
  if (kind === 'hero') return HERO + rulesOf(state).glory.fallenHero * GLORY;
  return recruitRow(state, kind).cost * (TRAITS[kind].action === 'found' ? 1.6 : 1.15);
}

/** What it costs the unit's side if it takes this much damage. */
export function lossOf(state: Conquest, unit: UnitState, damage: number, focus = 1): number {
  const wounds = ((1 - LIFE) * Math.min(damage, unit.hp)) / fullHP(state, unit);
  return worthOf(state, unit) * (damage >= unit.hp ? wounds + LIFE * focus : wounds);
}

/** In fresh Warriors. Strengths add up, since both damage and HP grow with numbers. */
export function strengthOf(state: Conquest, unit: UnitState): number {
  if (!isMilitary(unit)) return 0;
  const { attack, range } = statsOf(state, unit);
  return Math.sqrt((attack * unit.hp) / exposureOf(state, unit) / WARRIOR_MIGHT) * (range > 1 ? 1.5 : 1);
}

/** What holding the city or shrine on a tile is worth each turn. */
export function yieldOf(state: Conquest, at: Coord): number {
  const { gold, glory } = rulesOf(state);
  if (state.shrines[at]) return glory.shrine * GLORY;
  if (isCapital(state, at)) return gold.capital;
  return state.cities[at] ? glory.city * GLORY + gold.city : 0;
}

export function sum<T>(items: readonly T[], value: (item: T) => number): number {
  return items.reduce((total, item) => total + value(item), 0);
}

export { best } from '../best.ts';
