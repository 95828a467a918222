import type { Dice } from '@lairlands/core';
import type { Conquest, Order } from '@lairlands/core/conquest';
import { commandArmy } from './army.ts';
import { commandCivilians } from './civilians.ts';
import { battleOrder } from './lairs.ts';
import { recruit } from './recruiting.ts';
import type { Style } from './Style.ts';
import { Turn } from './Turn.ts';

/** The orders from here up to the first that rolls dice or ends the turn, that one included. */
export function planTurn(view: Conquest, style: Style, dice: Dice): Order[] {
  const turn = new Turn(view, style, dice);
  if (!view.fight) commandArmy(turn);
  const blow = battleOrder(turn);
  if (blow) return [...turn.orders, blow];
  commandCivilians(turn);
  recruit(turn);
  return [...turn.orders, { type: 'endTurn' }];
}
