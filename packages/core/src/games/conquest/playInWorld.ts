import type { Dice } from '../../dice/Dice.ts';
import { type Refusal, refuse } from '../../refusals.ts';
import { tallyOfRound } from './chronicle/history.ts';
import type { ConquestEvent } from './events.ts';
import { remember } from './fog/memory.ts';
import { liftsFog } from './fog/sight.ts';
import { viewFor } from './fog/view.ts';
import { isSeenByAll } from './fog/witnesses.ts';
import type { Order } from './orders/Order.ts';
import { playOrder, whyNot } from './orders/playOrder.ts';
import { final, reversible } from './orders/undo.ts';
import { type Conquest, seatOf, type World } from './state.ts';

export interface WorldStep {
  readonly ok: true;
  readonly state: World;
  readonly events: readonly ConquestEvent[];
}

/** These are final even when they roll no dice. */
function isBinding(order: Order, after: Conquest): boolean {
  if (order.type === 'spend') return !after.foray;
  return order.type === 'battle'
    ? order.choice !== 'flee'
    : order.type === 'endTurn' || order.type === 'endRound';
}

/** Plays an order on the true position, and keeps each side's memory and the way back. That way also undoes `sequel`. */
export function playInWorld(
  world: World,
  order: Order,
  dice: Dice,
  sequel: (after: World) => World = (after): World => after,
): WorldStep | Refusal {
  const side = world.active;
  let rolled = false;
  const watched: Dice = {
    chance: (probability) => {
      rolled = true;
      return dice.chance(probability);
    },
    between: (min, max) => {
      rolled = true;
      return dice.between(min, max);
    },
  };
  const played = playOrder(world, order, watched);
  // The reason is found again in what the player sees, or it could tell what the fog hides.
  if (!played.ok) return refuse(whyNot(viewFor(world, seatOf(side)), order) ?? played.code);

  const tallies =
    played.state.round > world.round
      ? { ...world.tallies, [world.round]: tallyOfRound(world, played) }
      : world.tallies;
  const next = sequel({ ...remember(world, played.state), tallies });
  if (rolled || isBinding(order, played.state) || (world.fog && liftsFog(side, world, played.state)))
    return { ...played, state: final(world, next) };
  const seen = !world.fog || played.events.some((event) => isSeenByAll(event, world, next));
  return { ...played, state: reversible(world, next, seen) };
}
