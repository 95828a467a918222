import { expect, test } from 'vitest';
import { measure } from '../src/balance/conquest/measure.ts';
import { playBout } from '../src/balance/conquest/playBout.ts';
import { schedule } from '../src/balance/conquest/schedule.ts';
import { asJson, asTable } from '../src/balance/report.ts';
import { readSettings } from '../src/balance/settings.ts';
import { median, share } from '../src/balance/statistics.ts';

test('a share has Wilson’s interval, and a median the interval of its ranks', () => {
  const { value, low, high } = share([...Array(80).fill(1), ...Array(20).fill(0)]);
  expect([value, low, high].map((figure) => figure.toFixed(3))).toEqual(['0.800', '0.711', '0.867']);
  expect(median(Array.from({ length: 100 }, (_, index) => 100 - index))).toMatchObject({
    value: 50.5,
    low: 40,
    high: 61,
  });
});

test('a bad flag is named', () => {
  expect(() => readSettings(['--matches', '0'])).toThrow('--matches');
  expect(() => readSettings(['--size', '12'])).toThrow('--size');
  expect(() => readSettings(['--mode', 'chess'])).toThrow('conquest, delve');
  expect(() => readSettings(['--mode', 'delve', '--fog'])).toThrow('--fog does not go with');
  expect(() => readSettings(['--mode', 'delve', '--depth', '6'])).toThrow('--depth');
  expect(() => readSettings(['--fogg'])).toThrow('--fogg');
});

test('the figures follow from the results, and a target is missed only when its whole interval is outside', () => {
  const pick = (faction, hero) => ({ faction, hero });
  const played = schedule(readSettings(['--matches', '100'])).map((bout, index) => ({
    ...bout,
    picks: [pick('greeks', 'thief'), pick('romans', 'thief')],
    starter: index % 2,
    rounds: 15,
    outcome: { winner: bout.entrants[1] === 'warlord' ? 1 : 0, reason: 'glory' },
    refused: 0,
    thinkingMs: [[1], [1]],
  }));
  const json = asJson(measure(played));
  expect(json).toMatchObject({
    firstPlayer: 0.5,
    factions: { greeks: 1, romans: 0 },
    heroes: { thief: Number.NaN },
    plans: { rushCapital: 0.5 },
    medianRounds: 15,
    warlordOverKnight: 1,
    knightOverSquire: 0.5,
  });
  expect(json.missed).toEqual([
    'Faction wins: greeks',
    'Faction wins: romans',
    'Ended by taking the capital',
    'Squire beats random orders',
    'Knight beats Squire',
  ]);
  expect(asTable(measure(played))).toMatch(/Knight beats Squire +50% +40\.4–59\.6% +100 +80–100% +MISSED/);
});

test('a seed plays the same bout again', () => {
  const bout = { seed: 'again', options: { size: 11, fog: true }, entrants: ['rushCapital', 'random'] };
  const [first, second] = [playBout(bout), playBout(bout)].map(({ thinkingMs: _, ...result }) => result);
  expect(first).toEqual(second);
  expect(first).toMatchObject({ refused: 0, outcome: { winner: 0 } });
});
