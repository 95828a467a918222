import type { Dice } from '@lairlands/core';
import type { Conquest, Order } from '@lairlands/core/conquest';
import { decreeOf } from '@lairlands/core/conquest/arts';
import { commandArmy } from './army.ts';
import { commandCivilians } from './civilians.ts';
import { giveDecree, mayDecree, priceOfHaste } from './decrees.ts';
import { chooseGift, forayOrders } from './forays.ts';
import { battleOrder, marginAt } from './lairs.ts';
import { recruit } from './recruiting.ts';
import type { Style } from './Style.ts';
import { Turn } from './Turn.ts';

function play(turn: Turn): Order[] {
  chooseGift(turn);
  if (!turn.state.fight) commandArmy(turn);
  const blow = battleOrder(turn);
  if (blow) return [...turn.orders, blow];
  commandCivilians(turn);
  const veterans = turn.state.units;
  recruit(turn);
  if (turn.own().some(({ id, orders }) => !veterans[id] && orders !== 'done'))
    commandArmy(turn, ({ id }) => !veterans[id]);
  return [...turn.orders, turn.foray ?? { type: 'endTurn' }];
}

/** The orders from here up to the first that rolls dice or ends the turn, that one included. */
export function planTurn(view: Conquest, style: Style, dice: Dice): Order[] {
  const turn = new Turn(view, style, dice);
  const hero = view.foray && view.units[view.foray.hero];
  if (view.foray && hero) return forayOrders(turn, view.foray, marginAt(turn, hero, hero.at));
  const decreed = mayDecree(turn) ? new Turn(view, style, dice) : undefined;
  if (!decreed || !giveDecree(decreed)) return play(turn);

  const wanted = priceOfHaste(turn);
  // What a decree is worth for the rest of a turn is found by playing that turn both ways.
  if (decreeOf(view, turn.side)?.perks.length === 0) return play(decreed.gain > wanted ? decreed : turn);
  const [plain, bolder] = [play(turn), play(decreed)];
  return decreed.gain - turn.gain > wanted ? bolder : plain;
}
