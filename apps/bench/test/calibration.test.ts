import { coordAt, xOf, yOf } from '@lairlands/core/conquest/map';
import { labelOf, outlookOf, wordReason } from '@lairlands/show';
import { describe, expect, test } from 'vitest';
import { episodesOf } from '../src/balance/chances/episodesOf.ts';
import { fitWeights } from '../src/balance/chances/fitWeights.ts';
import { playMixed } from '../src/balance/chances/playMixed.ts';
import { reportCalibration } from '../src/balance/chances/reportCalibration.ts';
import { scheduleFixtures } from '../src/balance/chances/scheduleFixtures.ts';
import { readSettings } from '../src/balance/settings.ts';

const fixturesFor = (...args) => scheduleFixtures(readSettings(['--calibration', ...args]));

test('no seed checks a model on the matches that it was fitted on', () => {
  const fitted = new Set(fixturesFor('--fit').map(({ seed }) => seed));
  for (const seed of ['1', 'fitting', '', '../fitting'])
    expect(fixturesFor('--seed', seed).filter((fixture) => fitted.has(fixture.seed))).toEqual([]);
});

test('a check is of each mode’s newest ruleset, unless it names one', () => {
  const played = (...args) => fixturesFor('--matches', '1', ...args).map(({ mode, rules }) => mode + rules);
  expect(played()).toEqual(['duel2', 'conquest2', 'delve1']);
  expect(played('--mode', 'Conquest', '--rules', '1')).toEqual(['conquest1']);
  expect(played('--fit', '--mode', 'conquest')).toEqual(['conquest1', 'conquest2']);
});

test.each([
  [['--fog'], '--fog does not go with --calibration'],
  [['--rules', '1'], '--rules does not go with --calibration without --mode conquest'],
  [['--fit', '--seed', '2'], '--seed does not go with --calibration --fit'],
])('--calibration %j is refused', (args, cause) => {
  expect(() => fixturesFor(...args)).toThrow(cause);
});

test('each bin counts the same in the error, and half time is the middle turn', () => {
  const { figures, text } = reportCalibration([
    { mode: 'duel', chances: [0.5, 0.5, 0.9, 0.5, 0.5], result: 1 },
    { mode: 'duel', chances: [0.5, 0.5, 0.2, 0.5, 0.5], result: 0 },
    { mode: 'delve', chances: [0.5], result: 1 },
    { mode: 'delve', chances: [0.5], result: 0 },
  ]);
  expect(figures).toMatchObject({
    calibrationError: { duel: expect.closeTo((0.1 + 0 + 0.2) / 3), delve: 0 },
    halfTimeBrier: { duel: expect.closeTo((0.01 + 0.04) / 2), delve: 0.25 },
    missed: ['Duel: calibration error', 'Delve: Brier score at half time'],
  });
  expect(text).toMatch(/Duel: calibration error +0\.100 +2 +at most 0\.05 +MISSED/);
});

test('the fitter finds the odds of a lead, and never holds a lead against its holder', () => {
  const episodes = (factor, wins) =>
    Array.from({ length: 2000 }, (_, index) => ({
      readings: [0, 1].map((lateness) => ({ lateness, terms: [{ factor, value: 1, amounts: [] }] })),
      result: Number(index % 4 < wins),
    }));
  const weights = fitWeights([...episodes('good', 3), ...episodes('bad', 1)]);
  expect(weights.good[0]).toBeCloseTo(Math.log(3), 1);
  expect(weights.bad).toEqual([0, 0, 0, 0]);
});

const MIRRORS = {
  duel: (duel) => ({
    ...duel,
    heroes: { 0: duel.heroes[1], 1: duel.heroes[0] },
    opener: 1 - duel.opener,
    active: 1 - duel.active,
  }),
  // The sides change places and the map is turned round.
  conquest: ({ terrain, ...state }) => {
    const last = terrain.length - 1;
    const turned = (at) => (Math.max(xOf(at), yOf(at)) > last ? at : coordAt(last - xOf(at), last - yOf(at)));
    const text = JSON.stringify(state)
      .replace(/"(blue|red)"/g, (_, side) => (side === 'blue' ? '"red"' : '"blue"'))
      .replace(/"([a-q]\d\d?)"/g, (_, at) => `"${turned(at)}"`);
    return { ...JSON.parse(text), terrain: terrain.map((row) => [...row].reverse().join('')).reverse() };
  },
};

describe.each([
  ['duel', 2],
  ['conquest', 1],
  ['conquest', 2],
  ['delve', 1],
])('all through a %s of ruleset %i', (mode, rules) => {
  const fixture = { mode, rules, seed: 'whole' };
  const players = [{ name: 'Ada' }, { name: 'Rex' }];

  test('the chance is open, the same from either seat, and has its reasons in words', () => {
    const watched = playMixed(fixture);
    for (const game of watched.positions) {
      const { chance, reasons } = outlookOf({ mode, rules, game });
      expect(Math.abs(chance - 0.5)).toBeLessThan(0.5);
      for (const reason of reasons) {
        expect(labelOf(reason, { mode })).toMatch(/^(?!Position)\S+( \S+)?$/);
        expect(wordReason(reason, { mode, players })).toMatch(/^(?!.*(undefined|NaN| \.| -\d)).{10,100}\.$/);
      }
      if (mode === 'delve') continue;
      expect(outlookOf({ mode, rules, game: MIRRORS[mode](game) }).chance).toBeCloseTo(1 - chance, 2);
    }
    expect(episodesOf(fixture, watched).at(-1).result).toBe(watched.result);
  });
});
