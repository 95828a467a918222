import { expect, test } from 'vitest';
import { routeTo, stepOfDuty, threatsTo } from '../../src/games/conquest/index.ts';
import { positionFrom } from './conquestFrom.ts';

function stepIn(drawing, duty) {
  const state = positionFrom(drawing);
  const { orders, ends } = stepOfDuty(state, state.units.b1, duty);
  return [...orders.map(({ type, at }) => `${type} ${at}`), ...(ends ? [ends] : [])];
}

test('the enemy threatens what it can strike after one move, and an empty quiver or a civilian nothing', () => {
  expect([...threatsTo(positionFrom('w . . . k'), 'blue')].sort()).toEqual(['a1', 'b1', 'c1']);
  const archer = positionFrom('a f . . . .');
  expect([...threatsTo(archer, 'blue')].sort()).toEqual(['a1', 'b1', 'c1', 'd1']);
  expect(threatsTo({ ...archer, units: { r1: { ...archer.units.r1, arrows: 0 } } }, 'blue').size).toBe(0);
});

test('a route has one tile for each turn, and forest slows it', () => {
  const state = positionFrom('A f . . . . ~ .');
  expect([routeTo(state, state.units.b1, 'f1'), routeTo(state, state.units.b1, 'h1')]).toEqual([
    ['b1', 'd1', 'f1'],
    [],
  ]);
});

test.each([
  ['A . . . .', ['move c1']],
  ['. . A . .', ['move e1', 'arrived']],
  ['A . . w .', ['danger']],
  ['A . . . w', ['danger']],
  ['A ~ . . .', ['blocked']],
])('a march to e1 in %s', (drawing, step) => {
  expect(stepIn(drawing, { type: 'march', to: 'e1' })).toEqual(step);
});

test('the first leg of a march is the player’s own order, so it goes ahead in spite of danger', () => {
  expect(stepIn('A . . w .', { type: 'march', to: 'e1', fresh: true })).toEqual(['move c1']);
});

test.each([
  ['K Cap n', ['move c1', 'act c1']],
  ['K . . . Cap', ['move c1']],
  ['K+farm Cap+farm farm .', ['noWork']],
  ['K Cap n . w', ['act a1']],
])('a Worker left to itself in %s', (drawing, step) => {
  expect(stepIn(drawing, { type: 'work' })).toEqual(step);
});
