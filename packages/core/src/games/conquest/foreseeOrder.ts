import type { Dice } from '../../dice/Dice.ts';
import { without } from '../../records.ts';
import type { Order } from './orders/Order.ts';
import { type OrderPlayed, playOrder } from './orders/playOrder.ts';
import { carryOutStanding, type StandingOrder, whyNotNow } from './standingOrders.ts';
import type { Conquest } from './state.ts';

/**
 * What the side on turn can tell of an order from its own view.
 * It is `dice` if the order would roll any, and undefined if it would be refused.
 */
export function foreseeOrder(view: Conquest, order: Order | StandingOrder): OrderPlayed | 'dice' | undefined {
  if (order.type === 'assign' || order.type === 'proceed') return foreseeStanding(view, order);
  let rolled = false;
  const roll = <T>(result: T): T => {
    rolled = true;
    return result;
  };
  const dice: Dice = { chance: () => roll(false), between: (min) => roll(min) };
  const played = playOrder(view, order, dice);
  if (!played.ok) return undefined;
  if (rolled) return 'dice';
  const unit = 'unit' in order ? order.unit : undefined;
  if (!unit || !view.duties?.[unit]) return played;
  return { ...played, state: { ...played.state, duties: without(view.duties, unit) } };
}

function foreseeStanding({ duties, ...view }: Conquest, order: StandingOrder): OrderPlayed | undefined {
  if (whyNotNow(view, order)) return undefined;
  const step = carryOutStanding({ ...view, standing: { [view.active]: duties } }, order);
  const { standing, undo, ...state } = step.state;
  return { ...step, state: { ...state, duties: standing?.[view.active] } };
}
