import type { Dice } from '../../../dice/Dice.ts';
import { type Refusal, type RefusalCode, refuse } from '../../../refusals.ts';
import { Draft } from '../Draft.ts';
import type { ConquestEvent } from '../events.ts';
import type { Conquest } from '../state.ts';
import { act } from './act.ts';
import { decree } from './decree.ts';
import { disband } from './disband.ts';
import { endTurn } from './endTurn.ts';
import { battle, fight } from './fight.ts';
import { endRound, spend, withdraw } from './foray.ts';
import { grow } from './grow.ts';
import { learn } from './learn.ts';
import { move } from './move.ts';
import type { Order, OrderRule, Orders } from './Order.ts';
import { recruit } from './recruit.ts';
import { skill } from './skill.ts';
import { toil } from './toil.ts';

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
  spend,
  endRound,
  withdraw,
  toil,
  learn,
  decree,
  grow,
  recruit,
  disband,
  endTurn,
};

const IN_FORAY: readonly (keyof Orders)[] = ['spend', 'endRound', 'withdraw'];

/** Why the side whose turn it is may not give this order, if it may not. */
export function whyNot<T extends keyof Orders>(state: Conquest, order: Order<T>): RefusalCode | undefined {
  if (state.outcome) return 'matchOver';
  if (state.fight && order.type !== 'battle') return 'fightGoesOn';
  if (state.foray && !IN_FORAY.includes(order.type)) return 'fightGoesOn';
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
