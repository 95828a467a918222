import { type Conquest, rulesOf, type UnitState } from '@lairlands/core/conquest';
import { exposureOf } from '@lairlands/core/conquest/advice';
import { worthOfAge } from '@lairlands/core/conquest/ages';
import { isCapital } from '@lairlands/core/conquest/economy';
import type { Coord } from '@lairlands/core/conquest/map';
import {
  fullHP,
  gloryForHero,
  gloryForKill,
  isMilitary,
  recruitRow,
  statsOf,
  TRAITS,
} from '@lairlands/core/conquest/units';

// Bots weigh everything in gold.

export const GLORY = 3;
const HERO = 55;
/** The share of a unit's worth that is lost only with its life, since wounds heal. */
const LIFE = 0.45;
/** A Warrior's attack times its HP through armor. */
const WARRIOR_MIGHT = 1500;

export function roundsLeft(state: Conquest): number {
  return rulesOf(state).lastRound - state.round;
}

/** The share of their worth that gold and troops keep, which falls as the last age runs out. */
export function useOfMeans(state: Conquest): number {
  return rulesOf(state).ages ? Math.min(1, (roundsLeft(state) + 0.5) / 4) : 1;
}

export function worthOf(state: Conquest, unit: UnitState): number {
  const { kind } = unit;
  const glory =
    (rulesOf(state).ages ? gloryForKill(state, unit) : 0) + (kind === 'hero' ? gloryForHero(state) : 0);
  const price =
    kind === 'hero' ? HERO : recruitRow(state, kind).cost * (TRAITS[kind].action === 'found' ? 1.6 : 1.15);
  return price * useOfMeans(state) + glory * GLORY;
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
  // A place that is taken is mostly kept into the next age.
  if (state.shrines[at])
    return glory.shrine * GLORY * worthOfAge({ rules: state.rules, round: state.round + 3 });
  if (isCapital(state, at)) return gold.capital;
  return state.cities[at]
    ? glory.city * GLORY + gold.city * (rulesOf(state).ages ? 1.8 * useOfMeans(state) : 1)
    : 0;
}

export function sum<T>(items: readonly T[], value: (item: T) => number): number {
  return items.reduce((total, item) => total + value(item), 0);
}
