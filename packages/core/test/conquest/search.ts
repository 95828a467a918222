import { playOrder } from '../../src/games/conquest/index.ts';
import { legalOrders } from '../../src/games/conquest/orders/index.ts';
import { NO_DICE, oneOf } from '../../src/index.ts';
import { positionFrom } from './conquestFrom.ts';

/** Every roll hits and none is blocked or healed, so a monster with 1 HP falls at once. */
const LUCKY = { chance: () => true, between: (least) => least };

/** A narrow, cluttered field, on which two red units face a scatter of blue ones. */
export function randomSkirmish(dice, settings) {
  const tiles = Array.from({ length: 22 }, () => oneOf(dice, ['.', '.', '.', 'f', '~']));
  const free = [...tiles.keys()];
  const ally = oneOf(dice, ['w', 'a']);
  for (const thing of ['h', ally, 'gremlin:1', 'W:5', 'W', 'A:20', 'H:25', 'K', 'K', 'S']) {
    const [place] = free.splice(dice.between(0, free.length - 1), 1);
    tiles[place] = thing;
  }
  return positionFrom(`${tiles.slice(0, 11).join(' ')}\n${tiles.slice(11).join(' ')}`, settings);
}

/** Tries every series of orders for the units on turn, with luck in a lair: the tiles struck, and the most glory. */
export function searchTurn(start) {
  const struck = new Set();
  const found = new Map([['', start]]);
  for (const state of found.values()) {
    for (const order of legalOrders(state)) {
      if (['endTurn', 'disband', 'recruit'].includes(order.type) || (order.choice ?? 'attack') !== 'attack')
        continue;
      if (order.type === 'act') struck.add(order.at);
      const next = playOrder(state, order, order.choice ? LUCKY : NO_DICE).state;
      found.set(JSON.stringify([next.units, next.fight, next.sides]), next);
    }
  }
  return { struck, glory: Math.max(...[...found.values()].map(({ sides }) => sides[start.active].glory)) };
}
