import { expect, test } from 'vitest';
import { routeTo, stepOfDuty, unitsTakenBack } from '../../src/games/conquest/advice/index.ts';
import { conquestFrom, positionFrom } from './conquestFrom.ts';

function stepIn(drawing, duty) {
  const state = positionFrom(drawing);
  const { orders, ends } = stepOfDuty(state, state.units.b1, duty);
  return [...orders.map(({ type, at }) => `${type} ${at}`), ...(ends ? [ends] : [])];
}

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

test('an undo winds back the unit that had the order, and no other on its tile', () => {
  const match = conquestFrom('K W');
  const undone = () => {
    const before = match.state;
    match.undo();
    return unitsTakenBack(before, match.state).map((id) => match.state.units[id].kind);
  };
  match.act('a1');
  match.move('b1', 'a1');
  expect([undone(), undone()]).toEqual([['warrior'], ['worker']]);
  match.disband('a1');
  expect(undone()).toEqual(['worker']);
});
