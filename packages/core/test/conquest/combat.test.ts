import { expect, test } from 'vitest';
import { forecast } from '../../src/games/conquest/advice/index.ts';
import { conquestFrom, RULES } from './conquestFrom.ts';

test('an archer wounds the weakest enemy on the tile, over any terrain', () => {
  const match = conquestFrom('A ^ w+s:20+f');
  expect(match.act('a1', 'c1')).toEqual(['Blue’s Archer hits Red’s Settler for 15 (5 left).']);
  expect(match.unit('a1').arrows).toBe(4);
});

test('ground, armor and city multiply, HP is not rounded, and the forecast names them', () => {
  const match = conquestFrom('W+farm w:60+city');
  const told = forecast(match.state, { type: 'act', unit: 'b1', at: 'b1' });
  match.act('a1', 'b1');
  expect(match.unit('b1').hp).toBeCloseTo(60 - 20 * 1.05 * 0.8 * 0.9, 10);
  expect(told.hp).toBe(match.unit('b1').hp);
  expect(told.modifiers.map(({ factor }) => factor)).toEqual([1.05, 0.8, 0.9]);
});

test('a killed unit leaves the map', () => {
  const match = conquestFrom('W a:20');
  expect(match.act('a1', 'b1').at(-1)).toBe('Red’s Archer falls.');
  expect([Object.keys(match.state.units), Object.keys(match.state.stacks)]).toEqual([['b1'], ['a1']]);
});

test('a warrior’s blow at nothing is refused, while an archer’s costs its arrow', () => {
  const match = conquestFrom('W A . . w');
  expect([match.act('a1', 'b1'), match.act('a1', 'e1')]).toEqual(['noEnemy', 'outOfRange']);
  expect(match.act('b1', 'e1')).toEqual(['Blue’s Archer shoots at e1 and hits nothing.']);
  expect([match.unit('b1').arrows, match.wounds('e1')]).toEqual([4, [0]]);
});

test('an archer with no arrows reloads instead', () => {
  const match = conquestFrom('A . w');
  for (let shot = 0; shot < 5; shot++) {
    match.act('a1', 'b1');
    match.endRound();
  }
  expect(match.act('a1', 'c1')).toEqual(['Blue’s Archer reloads.']);
  expect([match.unit('a1').arrows, match.wounds('c1')]).toEqual([5, [0]]);
});

test('only units that neither moved nor acted rest, at the end of their own turn, up to full HP', () => {
  const match = conquestFrom(`W:10 H:10 W:10 . K:5 W:${RULES.units.warrior.hp - 1} w:10`);
  match.move('c1', 'd1');
  match.act('e1');
  match.endTurn();
  expect(['a1', 'b1', 'd1', 'e1', 'g1'].map((at) => match.unit(at).hp)).toEqual([
    10 + RULES.units.warrior.rest,
    10 + RULES.heroes.warrior.rest,
    10,
    5,
    10,
  ]);
  expect(match.wounds('f1')).toEqual([0]);
});
