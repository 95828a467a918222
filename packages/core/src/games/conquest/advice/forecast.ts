import { NO_DICE } from '../../../dice/Dice.ts';
import { armorCover, CITY_COVER, IMPROVED_FOOTING } from '../../../realm/stats.ts';
import type { Figure } from '../events.ts';
import type { Coord } from '../map/coords.ts';
import type { Order } from '../orders/Order.ts';
import { playOrder } from '../orders/playOrder.ts';
import type { Conquest } from '../state.ts';
import { statsOf } from '../units/units.ts';

interface Modifier {
  readonly cause: string;
  readonly factor: number;
}

function modifiersOf(state: Conquest, from: Coord | undefined, target: Figure): Modifier[] {
  return [
    { cause: 'from improved ground', factor: from && state.improved[from] ? IMPROVED_FOOTING : 1 },
    { cause: `for armor ${statsOf(state, target).armor}`, factor: armorCover(statsOf(state, target).armor) },
    { cause: 'for the city', factor: state.cities[target.at] ? CITY_COVER : 1 },
  ];
}

/** The share of an attack's strength that would reach the target, for weighing blows without playing them. */
export function exposureOf(state: Conquest, target: Figure, from?: Coord): number {
  return modifiersOf(state, from, target).reduce((share, { factor }) => share * factor, 1);
}

export interface Forecast {
  readonly effect: 'wound' | 'kill' | 'heal';
  readonly target: Figure;
  readonly amount: number;
  /** The HP that the target is left with. */
  readonly hp: number;
  /** What multiplied the attack's strength into `amount`. */
  readonly modifiers: readonly Modifier[];
}

/** What an attack or a skill would do, found by playing it. */
export function forecast(state: Conquest, order: Order<'act' | 'skill'>): Forecast | undefined {
  const played = playOrder(state, order, NO_DICE);
  if (!played.ok) return undefined;
  for (const event of played.events) {
    if (event.type === 'mended') {
      return { effect: 'heal', target: event.unit, amount: event.amount, hp: event.hp, modifiers: [] };
    }
    if (event.type === 'struck') {
      const { unit, target, amount, hp } = event;
      const modifiers = modifiersOf(state, unit.at, target).filter(({ factor }) => factor !== 1);
      return { effect: hp > 0 ? 'wound' : 'kill', target, amount, hp, modifiers };
    }
  }
  return undefined;
}
