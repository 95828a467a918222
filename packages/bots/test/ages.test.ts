import { expect, test } from 'vitest';
import { conquestFrom, positionFrom } from '../../core/test/conquest/conquestFrom.ts';
import { BRONZE_ENDS, IRON_ENDS, onTrial, STONE_ENDS } from '../../core/test/conquest/second/secondFrom.ts';
import { Dangers } from '../src/conquest/Dangers.ts';
import { think } from '../src/index.ts';

const NO_TRIALS = { rules: 2, trials: {} };

function ordersFor(view) {
  return think({ mode: 'conquest', level: 'knight', view, seed: 'seed' }).map(({ type, at }) =>
    [type, at].filter(Boolean).join(' '),
  );
}

const ordersIn = (drawing, settings) => ordersFor(positionFrom(drawing, { ...NO_TRIALS, ...settings }));

function dangerIn(drawing, settings) {
  const view = positionFrom(drawing, { ...NO_TRIALS, ...settings });
  const { b1, r1 } = view.units;
  return new Dangers(view, r1 ? [r1] : []).to(view, b1, b1.at);
}

test('a Sacrifice that the enemy still has makes its blows more feared', () => {
  const [unused, spent] = [undefined, 'spent'].map((decree) =>
    dangerIn('W w', { red: { faction: 'aztecs', decree } }),
  );
  expect(unused).toBeGreaterThan(spent);
});

test('a Horde is feared a step further, also when a new age is about to renew it', () => {
  const fears = (decree, more) =>
    dangerIn('W . . w', { red: { faction: 'barbarians', decree }, ...more }) > 0;
  const renewed = { round: STONE_ENDS, starter: 'red' };
  expect([fears(undefined), fears('spent'), fears('spent', renewed)]).toEqual([true, false, true]);
});

test('a raider whose step is barred by a city is feared where it stands', () => {
  const wilds = { b1: { kind: 'skeleton', hp: 50, to: 'd1', wounds: { blue: 0, red: 0 } } };
  const view = { ...positionFrom('W . . city', NO_TRIALS), wilds };
  expect(new Dangers(view, []).to(view, view.units.b1, 'a1')).toBeGreaterThan(0);
});

test('the hero finishes a wounded monster before it goes for a shrine', () => {
  expect(ordersIn('Cap ogre:150 H . shrine . . cap', { round: IRON_ENDS - 3, blue: { gold: 0 } })).toContain(
    'fight b1',
  );
});

test('it recruits in the last round only if that scores', () => {
  const recruits = (settings) =>
    ordersIn('Cap . . w . . cap', { blue: { gold: 30 }, ...settings }).includes('recruit a1');
  expect([
    recruits({ round: IRON_ENDS - 1 }),
    recruits({ round: IRON_ENDS }),
    recruits({ round: IRON_ENDS, ...onTrial('muster', { age: 3 }) }),
  ]).toEqual([true, false, true]);
});

test('it recruits in the capital when an enemy is about to reach it', () => {
  const settings = { round: STONE_ENDS, blue: { gold: 30, studied: STONE_ENDS } };
  expect(ordersIn('Cap . . City rider . . . cap', settings)).toContain('recruit a1');
});

test('under fog a soldier keeps to the capital', () => {
  const settings = { ...NO_TRIALS, round: STONE_ENDS, blue: { gold: 0 } };
  const stays = (fog) =>
    !ordersFor(conquestFrom('Cap+W . . . . . . . . . cap', { ...settings, fog }).view('blue')).includes(
      'move b1',
    );
  expect([stays(true), stays(false)]).toEqual([true, false]);
});

test('the last age’s Harvest is not kept for later, as an earlier one is', () => {
  const harvests = (round) => ordersIn('Cap farm . . . cap', { round }).includes('decree');
  expect([harvests(STONE_ENDS + 1), harvests(BRONZE_ENDS + 1)]).toEqual([false, true]);
});
