import type { Dice } from '../../../dice/Dice.ts';
import { type Refusal, type RefusalCode, refuse } from '../../../refusals.ts';
import { Draft } from '../Draft.ts';
import type { ConquestEvent } from '../events.ts';
import type { Conquest } from '../state.ts';
import { act } from './act.ts';
import { disband } from './disband.ts';
import { endTurn } from './endTurn.ts';
import { battle, fight } from './fight.ts';
import { move } from './move.ts';
import type { Order, OrderRule, Orders } from './Order.ts';
import { recruit } from './recruit.ts';
import { skill } from './skill.ts';

export interface OrderPlayed {
  readonly ok: true;
  readonly state: Conquest;
  readonly events: readonly ConquestEvent[];
}

const RULES: { [T in keyof Orders]: OrderRule<Order<T>> } = {
  move,
  act,
  skill,
  fight,
  battle,
  recruit,
  disband,
  endTurn,
};

/** Why the side whose turn it is may not give this order, if it may not. */
export function whyNot<T extends keyof Orders>(state: Conquest, order: Order<T>): RefusalCode | undefined {
  if (state.outcome) return 'matchOver';
  if (state.fight && order.type !== 'battle') return 'fightGoesOn';
  return RULES[order.type].whyNot(state, order);
}

export function playOrder<T extends keyof Orders>(
  state: Conquest,
  order: Order<T>,
  dice: Dice,
): OrderPlayed | Refusal {
  const reason = whyNot(state, order);
  if (reason) return refuse(reason);
  const draft = new Draft(state);
  RULES[order.type].carryOut(draft, order, dice);
  return { ok: true, state: draft.state, events: draft.events };
}
