import { BOT_LEVELS } from '@lairlands/core';
import { boutWinner, foreseeTake, isSettled, legalTakes } from '@lairlands/core/duel/pool';
import { describe, expect, test } from 'vitest';
import { duelOf } from '../../core/test/duel/duelOf.ts';
import { POOL_DUEL, randomOrders } from '../../core/test/duel/randomDuels.ts';
import { edgeOf } from '../src/duel/edge.ts';
import { bestTake, reviewDuel, weighTakes } from '../src/duel/index.ts';
import { think } from '../src/index.ts';

const { rules } = POOL_DUEL;
const orders = randomOrders('search', 150);
const made = orders
  .filter(({ order }) => order.type === 'take')
  .map(({ duel, order: { die, action } }) => ({ duel, take: { die, action } }));

function minimax(duel, seat, depth) {
  if (depth === 0 || isSettled(rules, duel)) return edgeOf(rules, duel, seat);
  const edges = legalTakes(rules, duel).map((take) =>
    minimax(foreseeTake(rules, duel, take).duel, seat, depth - 1),
  );
  return duel.active === seat ? Math.max(...edges) : Math.min(...edges);
}

/** Who can win the bout from this pool whatever the other takes, by the rules alone. */
function forcedWinner(duel) {
  if (isSettled(rules, duel)) return boutWinner(rules, duel);
  const winners = legalTakes(rules, duel).map((take) => winnerAfter(duel, take));
  return [duel.active, undefined, 1 - duel.active].find((winner) => winners.includes(winner));
}

function winnerAfter(duel, take) {
  return forcedWinner(foreseeTake(rules, duel, take).duel);
}

/** Two Warriors under the real rules, with Ada to take. */
function warriors(dice, ada, bob) {
  const { hp } = rules.heroes.warrior;
  const whole = { kind: 'warrior', hp, maxHP: hp };
  return duelOf({ dice, ada: { ...whole, ...ada }, bob: { ...whole, ...bob } }).state;
}

/** The most that a Warrior can deal with a die. */
function blowOf(die) {
  const duel = warriors([die], {}, {});
  return Math.max(
    ...legalTakes(rules, duel).map((take) => foreseeTake(rules, duel, take).duel.heroes[1].lost),
  );
}

describe('the search', () => {
  test.each([1, 2, 3, Infinity])('weighs each take as plain minimax does, %d deep', (depth) => {
    const small = made.filter(({ duel }) => duel.dice.length <= (depth > 2 ? 4 : 6)).slice(0, 80);
    expect(small.length).toBeGreaterThan(20);
    for (const { duel } of small) {
      const weighed = weighTakes(duel, depth);
      const plain = weighed.map(({ take }) =>
        minimax(foreseeTake(rules, duel, take).duel, duel.active, depth - 1),
      );
      expect(weighed.map(({ edge }) => edge)).toEqual(plain);
      expect(weighed).toHaveLength(legalTakes(rules, duel).length);
      expect(weighed).toContainEqual(bestTake(duel, depth));
      expect(bestTake(duel, depth).edge).toBe(Math.max(...plain));
    }
  });

  test('takes the one die that would kill it', () => {
    expect(bestTake(warriors([1, 1, 1, 6], { hp: blowOf(6) }, {})).take.die).toBe(6);
  });

  test('leaves a higher die to deny a lower one that would kill it', () => {
    const deadly = made.filter(({ duel }) => {
      if (duel.dice.length !== 2) return false;
      const safe = legalTakes(rules, duel).filter((take) => winnerAfter(duel, take) !== 1 - duel.active);
      return safe.length > 0 && safe.every(({ die }) => die < duel.dice[1]);
    });
    expect(deadly.length).toBeGreaterThan(0);
    for (const { duel } of deadly) expect(winnerAfter(duel, bestTake(duel).take)).not.toBe(1 - duel.active);
  });

  test('finds every kill that cannot be stopped, also one that is several takes away', () => {
    const kills = made.filter(({ duel }) => duel.dice.length <= 3 && forcedWinner(duel) === duel.active);
    const isAtOnce = ({ duel }) =>
      legalTakes(rules, duel).some(
        (take) => boutWinner(rules, foreseeTake(rules, duel, take).duel) === duel.active,
      );
    expect(kills.filter((kill) => !isAtOnce(kill)).length).toBeGreaterThan(0);
    for (const { duel } of kills) expect(winnerAfter(duel, bestTake(duel).take)).toBe(duel.active);
  });
});

test.each(BOT_LEVELS)('the %s gives a legal order anywhere, and the same one for the same seed', (level) => {
  for (const { duel } of orders.slice(0, 60)) {
    const plan = () => think({ mode: 'duel', level, view: duel, seed: String(duel.turn) });
    expect(POOL_DUEL.legalOrders(duel)).toEqual(expect.arrayContaining(plan()));
    expect(plan()).toEqual(plan());
  }
});

describe('the review', () => {
  const costOf = ({ played, better }) => better.chance - played.chance;

  test('marks a kill that was passed up, and shows it', () => {
    const duel = warriors([5, 5], { hp: 1 }, { hp: 1 });
    const [slip, ...others] = reviewDuel([{ duel, take: { die: 5, action: 'guard' } }], 0);
    expect([slip.index, others]).toEqual([0, []]);
    expect(slip.played.takes[0]).toEqual({ who: 0, die: 5, action: 'guard' });
    expect(boutWinner(rules, slip.better.end)).toBe(0);
    expect(slip.better.chance).toBeGreaterThan(0.99);
  });

  test('finds no fault with the best takes', () => {
    const best = made.slice(0, 40).map(({ duel }) => ({ duel, take: bestTake(duel).take }));
    expect([reviewDuel(best, 0), reviewDuel(best, 1)]).toEqual([[], []]);
  });

  test.each([0, 1])('gives seat %i its own dearest takes first, with lines that can be played', (seat) => {
    const slips = reviewDuel(made.slice(0, 40), seat);
    expect(slips.length).toBeGreaterThan(1);
    expect(slips.map(costOf)).toEqual(slips.map(costOf).sort((a, b) => b - a));
    for (const { index, played, better } of slips) {
      expect(played.takes[0]).toEqual({ ...made[index].take, who: seat });
      expect(better.chance).toBeGreaterThan(played.chance);
      for (const { takes, end } of [played, better]) {
        let { duel } = made[index];
        for (const { who, ...take } of takes) {
          expect([who, legalTakes(rules, duel)]).toEqual([duel.active, expect.arrayContaining([take])]);
          ({ duel } = foreseeTake(rules, duel, take));
        }
        expect([duel, isSettled(rules, duel)]).toEqual([end, true]);
      }
    }
  });

  test('stops when its effort is spent, with the quick takes judged and no search that was cut short', () => {
    const take = { die: 1, action: 'guard' };
    const slipWith = (dice) => ({ duel: warriors(dice, { hp: 1 }, { hp: 1 }), take });
    const both = [slipWith([1, 2, 3, 4, 5, 6]), slipWith([1, 5])];
    const judged = (effort) => reviewDuel(both, 0, effort).map(({ index }) => index);
    expect([judged(undefined).sort(), judged(30), judged(1)]).toEqual([[0, 1], [1], []]);
  });

  test('passes over a take that the rules do not allow', () => {
    expect(reviewDuel([{ duel: warriors([5, 5], {}, {}), take: { die: 6, action: 'guard' } }], 0)).toEqual(
      [],
    );
  });
});
