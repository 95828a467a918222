import type { Dice } from '@lairlands/core';
import { type Conquest, enemyOf, type Order, playOrder, type Side } from '@lairlands/core/conquest';
import { planTurn } from './planTurn.ts';
import { KNIGHT } from './Style.ts';

/** Under fog the enemy's count of recruits reads 0, and an imagined recruit must not take a seen unit's id. */
export function withSpareIds(view: Conquest): Conquest {
  const enemy = enemyOf(view.active);
  const unitsRaised = Math.max(0, ...Object.keys(view.units).map((id) => Number(id.slice(1))));
  return view.seenBy
    ? { ...view, sides: { ...view.sides, [enemy]: { ...view.sides[enemy], unitsRaised } } }
    : view;
}

export function playOut(from: Conquest, orders: readonly Order[], luck: Dice): Conquest {
  return orders.reduce((state, order) => {
    const played = playOrder(state, order, luck);
    return played.ok ? played.state : state;
  }, from);
}

/** Lets Knights play on until the enemy has answered and it is `side`'s turn again. */
export function afterReply(from: Conquest, side: Side, dice: Dice, luck: Dice): Conquest {
  let state = from;
  for (const mover of [side, enemyOf(side)])
    while (state.active === mover && !state.outcome)
      state = playOut(state, planTurn(state, KNIGHT, dice), luck);
  return state;
}

/** Dice for imagined fights: middling rolls, and each chance comes up as often as it should. */
export function averageLuck(): Dice {
  const owed = new Map<number, number>();
  const chance = (probability: number): boolean => {
    const due = (owed.get(probability) ?? 0.5) + probability;
    owed.set(probability, due % 1);
    return due >= 1;
  };
  return { chance, between: (min, max) => Math.round(min + (max - min) * (chance(0.51) ? 0.3 : 0.7)) };
}
