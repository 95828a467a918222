import { NO_DICE } from '../../../dice/Dice.ts';
import { armorCover, CITY_COVER, IMPROVED_FOOTING } from '../../../realm/stats.ts';
import type { ConquestEvent, Figure, WildFigure } from '../events.ts';
import type { Coord } from '../map/coords.ts';
import type { Order } from '../orders/Order.ts';
import { playOrder } from '../orders/playOrder.ts';
import type { Conquest } from '../state.ts';
import { forcesOf, type Modifier, productOf } from '../units/modifiers.ts';
import { statsOf, unitById } from '../units/units.ts';

function footingOf(state: Conquest, from: Coord | undefined): Modifier {
  return { cause: 'from improved ground', factor: from && state.improved[from] ? IMPROVED_FOOTING : 1 };
}

function modifiersOf(state: Conquest, from: Coord | undefined, target: Figure): Modifier[] {
  return [
    footingOf(state, from),
    { cause: `for armor ${statsOf(state, target).armor}`, factor: armorCover(statsOf(state, target).armor) },
    { cause: 'for the city', factor: state.cities[target.at] ? CITY_COVER : 1 },
  ];
}

/**
 * The share of an attack's strength that would reach the target, for weighing blows without playing them. It leaves
 * out counters and perks, which `forcesOf` gives.
 */
export function exposureOf(state: Conquest, target: Figure, from?: Coord): number {
  return productOf(modifiersOf(state, from, target));
}

type Struck = Extract<ConquestEvent, { type: 'struck' }>;

export interface Forecast {
  readonly effect: 'wound' | 'kill' | 'heal';
  readonly target: Figure | WildFigure;
  readonly amount: number;
  /** The HP that the target is left with. */
  readonly hp: number;
  /** What multiplied the attack's strength into `amount`. */
  readonly modifiers: readonly Modifier[];
  /** What it would earn. */
  readonly glory?: number;
  /** What the rest of a stack would suffer from a siege engine. */
  readonly splash?: readonly Struck[];
  /** The HP that the striker would regain by the kill. */
  readonly fed?: number;
}

/** What an attack or a skill would do, found by playing it. */
export function forecast(state: Conquest, order: Order<'act' | 'skill'>): Forecast | undefined {
  const played = playOrder(state, order, NO_DICE);
  if (!played.ok) return undefined;
  for (const event of played.events) {
    if (event.type === 'mended') {
      return { effect: 'heal', target: event.unit, amount: event.amount, hp: event.hp, modifiers: [] };
    }
    if (event.type !== 'struck' && event.type !== 'hunted') continue;
    const { amount, hp } = event;
    const unit = unitById(state, order.unit);
    const all =
      event.type === 'struck'
        ? [...modifiersOf(state, unit.at, event.target), ...forcesOf(state, unit, event.target)]
        : [footingOf(state, unit.at), ...forcesOf(state, unit, { at: order.at })];
    const glory = played.state.sides[unit.side].glory - state.sides[unit.side].glory;
    const splash = played.events.filter((each): each is Struck => each.type === 'struck' && each !== event);
    const fed = played.events.find((each) => each.type === 'fed');
    return {
      effect: hp > 0 ? 'wound' : 'kill',
      target: event.type === 'struck' ? event.target : event.wild,
      amount,
      hp,
      modifiers: all.filter(({ factor }) => factor !== 1),
      ...(glory > 0 && { glory }),
      ...(splash.length > 0 && { splash }),
      ...(fed && 'amount' in fed && { fed: fed.amount }),
    };
  }
  return undefined;
}
