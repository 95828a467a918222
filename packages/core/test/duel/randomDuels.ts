import { HERO_KINDS } from '../../src/battle/index.ts';
import { FairDice, gameOf, oneOf } from '../../src/index.ts';

export const POOL_DUEL = gameOf({ mode: 'duel', rules: 2 });

/** Every order of some seeded second-edition Duels that are played at random, with the position before it. */
export function randomOrders(seed, duels) {
  const dice = new FairDice(seed);
  const orders = [];
  for (let left = duels; left > 0; left--) {
    const picks = ['Ada', 'Bob'].map((name) => ({ hero: oneOf(dice, HERO_KINDS), name }));
    let { state: duel } = POOL_DUEL.start({}, picks, dice);
    while (duel.winner === undefined) {
      if (duel.turn > 1000) throw new Error('The Duel does not end.');
      const order = oneOf(dice, POOL_DUEL.legalOrders(duel));
      const played = POOL_DUEL.play(duel, order, dice);
      orders.push({ duel, order, played });
      duel = played.state;
    }
  }
  return orders;
}
