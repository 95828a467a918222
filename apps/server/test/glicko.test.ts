import { DAY } from '@lairlands/core';
import { RATINGS } from '@lairlands/protocol';
import { expect, test } from 'vitest';
import { afterIdling, afterPeriod, ratingOf, settledUntil } from '../src/store/ratings/glicko.ts';

const skill = (rating, deviation) => ({ rating, deviation, volatility: 0.06 });

test('a period gives the worked example of Glickman’s paper', () => {
  const { rating, deviation, volatility } = afterPeriod(skill(1500, 200), [
    { rival: skill(1400, 30), score: 1 },
    { rival: skill(1550, 100), score: 0 },
    { rival: skill(1700, 300), score: 0 },
  ]);
  // The paper rounds on the way, and so prints 1464.06.
  expect(rating).toBeCloseTo(1464.05, 2);
  expect(deviation).toBeCloseTo(151.52, 2);
  expect(volatility).toBeCloseTo(0.059996, 6);
});

test('only whole idle days widen a deviation, and never past a newcomer’s', () => {
  const after = (ms) => afterIdling(skill(1700, 60), ms);
  expect([after(-DAY), after(DAY - 1)]).toEqual([skill(1700, 60), skill(1700, 60)]);
  expect(after(DAY).deviation).toBeCloseTo(60.9, 1);
  expect(after(9999 * DAY)).toEqual(skill(1700, 350));
});

test('a rating leaves the board at the moment that it becomes provisional', () => {
  for (const deviation of [45, 60, 110, 149.9, 150]) {
    const until = settledUntil(skill(1500, deviation), 0);
    const isProvisional = (ms) =>
      ratingOf(1500, afterIdling(skill(1500, deviation), ms).deviation, 9).provisional;
    expect([isProvisional(until - 1), isProvisional(until)]).toEqual([false, true]);
  }
  expect(settledUntil(skill(1500, 150.1), DAY)).toBe(0);
});

test('the matches to go count down as equals play them', () => {
  const counts = [];
  for (let own = RATINGS.start; counts.length < 9; own = afterPeriod(own, [{ rival: own, score: 0.5 }]))
    counts.push(ratingOf(own.rating, own.deviation, counts.length).toGo);
  expect(counts).toEqual([7, 6, 5, 4, 3, 2, 1, undefined, undefined]);
});
