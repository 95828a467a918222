import { expect, test } from 'vitest';
import { conquestFrom } from './conquestFrom.ts';

test('a unit goes as many steps as its moving range, diagonals included', () => {
  const match = conquestFrom(`
    W . . A
    . n . .
  `);
  expect(match.reach('a1')).toEqual(['a2', 'b1', 'b2']);
  expect(match.reach('d1')).toEqual(['b1', 'b2', 'c1', 'c2', 'd2']);
  expect(match.move('d1', 'a2')).toBe('tooFar');
  expect(match.move('d1', 'b2')).toEqual(['Blue’s Archer moves from d1 to b2.']);
  expect([match.kinds('d1'), match.kinds('b2')]).toEqual([[], ['archer']]);
});

test('three steps do not reach the corners of the 7×7', () => {
  const match = conquestFrom(`H . . .\n${'. . . .\n'.repeat(3)}`, { blue: { hero: 'thief' } });
  expect(match.reach('a1')).toContain('d3');
  expect(match.move('a1', 'd4')).toBe('tooFar');
});

test('entering a forest ends the move, but leaving one is free', () => {
  expect(conquestFrom('A f .').reach('a1')).toEqual(['b1']);
  expect(conquestFrom('A+f n .').reach('a1')).toEqual(['b1', 'c1']);
});

test.each([
  ['~', 'impassable'],
  ['^', 'impassable'],
  ['ogre', 'lairInTheWay'],
])('%s can be neither entered nor crossed', (tile, code) => {
  const match = conquestFrom(`A ${tile} .`);
  expect([match.move('a1', 'b1'), match.move('a1', 'c1')]).toEqual([code, 'tooFar']);
});

test('enemy military keeps military off its tile but does not block the way', () => {
  const match = conquestFrom('A w K');
  expect(match.move('a1', 'b1')).toBe('enemyArmy');
  expect(match.reach('a1')).toEqual(['c1']);
  expect(match.reach('c1')).toEqual(['a1', 'b1']);
});

test('a unit moves once and then acts once, and acting ends its turn', () => {
  const match = conquestFrom('K . . K');
  match.move('a1', 'b1');
  expect(match.move('b1', 'c1')).toBe('alreadyMoved');
  expect(match.act('b1')).toEqual(['Blue’s Worker builds a farm at b1.']);
  match.act('d1');
  expect([match.act('b1'), match.move('d1', 'c1')]).toEqual(['unitDone', 'unitDone']);
  match.endRound();
  expect(match.move('d1', 'c1')).toHaveLength(1);
});

test('of two equal warriors, only the one that was ordered moves', () => {
  const match = conquestFrom('W+W .');
  match.play({ type: 'move', unit: 'b2', at: 'b1' });
  expect(match.state.stacks).toEqual({ a1: ['b1'], b1: ['b2'] });
});

test('pointless and foreign orders are refused', () => {
  const match = conquestFrom('W . w');
  expect([
    match.move('a1', 'a1'),
    match.move('a1', 'a2'),
    match.move('c1', 'b1'),
    match.disband('c1'),
  ]).toEqual(['alreadyThere', 'offMap', 'noSuchUnit', 'noSuchUnit']);
});

test('any unit but the hero may be disbanded', () => {
  const match = conquestFrom('W H');
  expect([match.disband('a1'), match.disband('b1'), match.kinds('a1')]).toEqual([
    ['Blue’s Warrior is disbanded.'],
    'heroStays',
    [],
  ]);
});
