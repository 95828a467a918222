import { expect, test } from 'vitest';
import { conquestFrom, RULES } from './conquestFrom.ts';

const { warrior, sorceress, thief, paladin } = RULES.heroes;

test('a hero attacks and is struck like any military unit', () => {
  const match = conquestFrom('H . h', { blue: { hero: 'sorceress' }, red: { hero: 'paladin' } });
  match.act('a1', 'c1');
  expect(match.wounds('c1')[0]).toBeCloseTo((sorceress.attack * 100) / (100 + paladin.armor));
});

test('the Warrior’s skill is a great attack with the usual modifiers, and then needs its wait', () => {
  const match = conquestFrom('H+farm w:500');
  match.skill('a1', 'b1');
  expect(match.unit('b1').hp).toBeCloseTo(500 - warrior.skill.damage * 1.05 * 0.8);
  expect(match.act('a1', 'b1')).toBe('unitDone');
  match.endRound(RULES.skillWait - 1);
  expect(match.skill('a1', 'b1')).toBe('skillNotReady');
  match.endRound();
  expect(match.skill('a1', 'b1')[0]).toBe('Ada uses Crushing blow.');
});

test('the Sorceress heals the most wounded friend on a tile in range, or herself', () => {
  const drawing = 'H:5 A K:2+W:3 W:1';
  const match = conquestFrom(drawing, { blue: { hero: 'sorceress' } });
  expect([match.skill('a1', 'd1'), match.skill('a1', 'b1'), match.skill('b1', 'c1')]).toEqual([
    'outOfRange',
    'nobodyWounded',
    'heroOnly',
  ]);
  match.skill('a1', 'c1');
  expect([match.state.units.b3.hp, match.state.units.b4.hp]).toEqual([
    2,
    Math.min(3 + sorceress.skill.amount, RULES.units.warrior.hp),
  ]);

  const alone = conquestFrom(drawing, { blue: { hero: 'sorceress' } });
  alone.skill('a1');
  expect(alone.unit('a1').hp).toBe(5 + sorceress.skill.amount);
});

test('after the Thief’s skill it may move and act again', () => {
  const match = conquestFrom('H . a:100 .', { blue: { hero: 'thief' } });
  match.move('a1', 'b1');
  match.skill('b1', 'c1');
  match.move('b1', 'd1');
  match.act('d1', 'c1');
  expect(match.unit('c1').hp).toBe(100 - thief.skill.damage - thief.attack);
});

test('a Thief who only used the skill does not rest', () => {
  const match = conquestFrom('H:10 w', { blue: { hero: 'thief' } });
  match.skill('a1', 'b1');
  match.endTurn();
  expect(match.unit('a1').hp).toBe(10);
});

test('the Paladin pays a flat 15 HP, even on a city, and needs more than that', () => {
  const match = conquestFrom('H:15.5+City a:100', { blue: { hero: 'paladin' } });
  match.skill('a1', 'b1');
  expect([match.unit('a1').hp, match.unit('b1').hp]).toEqual([0.5, 100 - paladin.skill.damage]);
  expect(conquestFrom('H:15 a', { blue: { hero: 'paladin' } }).skill('a1', 'b1')).toBe('tooWeak');
});

test('a fallen hero gives the enemy glory, and returns weakened to the capital', () => {
  const match = conquestFrom('W h:1 . cap');
  match.act('a1', 'b1');
  expect(match.side('blue').glory).toBe(RULES.glory.fallenHero);
  match.endRound(RULES.heroReturn.wait);
  expect(match.kinds('d1')).toEqual([]);
  expect(match.endTurn()).toContain('Rex returns at d1.');
  expect(match.unit('d1').hp).toBe(125 * RULES.heroReturn.health);
});

test('a hero returns beside an occupied capital', () => {
  expect(conquestFrom('W+cap .', { red: { heroReturns: 1 } }).endTurn()).toContain('Rex returns at b1.');
});
