import { FairDice, gameOf } from '@lairlands/core';
import { expect, test } from 'vitest';
import { think } from '../src/index.ts';

const DUELS = 1500;

test.each([
  ['knight', 'squire'],
  ['warlord', 'knight'],
])('in Duels of two Warriors, the %s beats the %s more often than not', (...levels) => {
  const dice = new FairDice(levels.join());
  const picks = levels.map((name) => ({ hero: 'warrior', name }));
  let wins = 0;
  for (let duel = 0; duel < DUELS; duel++) {
    let { state } = gameOf({ mode: 'duel' }).start({}, picks, dice, duel % 2);
    while (state.winner === undefined) {
      const [order] = think({
        mode: 'duel',
        level: levels[state.active],
        view: state,
        seed: `${duel} ${state.turn}`,
      });
      ({ state } = gameOf({ mode: 'duel' }).play(state, order, dice));
    }
    wins += Number(state.winner === 0);
  }
  expect(wins / DUELS).toBeGreaterThan(0.53);
});
