import { expect, test } from 'vitest';
import { HIT, MISS, NO_BLOCK, NO_HEAL, NO_SKILL } from '../scriptedDice.ts';
import { conquestFrom, RULES } from './conquestFrom.ts';

const QUIET_ROUND = [MISS, NO_SKILL, MISS];

test('only a hero next to an open lair can fight, and map attacks cannot touch the monster', () => {
  const match = conquestFrom('H W gremlin A');
  expect([
    match.fight('a1', 'c1'),
    match.fight('b1', 'c1'),
    match.fight('a1', 'b1'),
    match.act('b1', 'c1'),
  ]).toEqual(['notBesideLair', 'heroOnly', 'noLair', 'noEnemy']);
  match.act('d1', 'c1');
  expect(match.state.lairs.c1.monster.hp).toBe(70);
  expect(match.battle('attack')).toBe('noFight');
});

test('a sealed lair opens in its round', () => {
  const match = conquestFrom('H .', {
    lairs: { b1: { monster: { kind: 'ogre', name: 'Mog', hp: 200 }, opens: 2 } },
  });
  expect(match.fight('a1', 'b1')).toBe('lairSealed');
  expect(match.endRound()).toContain('The lair at b1 opens.');
  expect(match.fight('a1', 'b1')[0]).toBe('Ada challenges Mog the Ogre.');
});

test('other orders wait for the fight, which lasts at most three rounds and spends the action', () => {
  const match = conquestFrom('H gremlin W .');
  match.fight('a1', 'b1');
  expect([match.move('c1', 'd1'), match.endTurn(), match.battle('flee')]).toEqual([
    'fightGoesOn',
    'fightGoesOn',
    'midRound',
  ]);
  match.battle('attack', ...QUIET_ROUND);
  match.battle('attack', ...QUIET_ROUND);
  expect(match.battle('attack', ...QUIET_ROUND).at(-1)).toBe('Ada and Mog break off the fight.');
  expect([match.state.fight, match.fight('a1', 'b1')]).toEqual([undefined, 'unitDone']);
});

test('HP is rounded up for the fight, and the hero leaves with no more than it brought', () => {
  const match = conquestFrom('H:30.5 gremlin', { blue: { hero: 'sorceress', skillReady: 9 } });
  match.fight('a1', 'b1');
  expect(match.state.fight.battle.hero.hp).toBe(31);
  match.battle('skill', 40, NO_SKILL, MISS);
  match.battle('flee');
  expect([match.unit('a1').hp, match.side('blue').skillReady]).toEqual([30.5, 9]);
});

test('both keep their wounds, so the enemy hero can steal the kill and the shrine', () => {
  const match = conquestFrom('H gremlin h');
  match.fight('a1', 'b1');
  match.battle('attack', HIT, 60, NO_HEAL, NO_SKILL, HIT, 25, NO_BLOCK);
  match.battle('flee');
  expect(match.unit('a1').hp).toBe(100);
  match.endTurn();
  const { gold } = match.side('red');
  match.fight('c1', 'b1');
  match.battle('attack', HIT, 35);
  expect(match.state).toMatchObject({ shrines: { b1: 'red' }, stacks: { b1: ['r1'] } });
  expect(match.state.lairs).toEqual({});
  expect(match.side('red')).toMatchObject({
    gold: gold + RULES.lairs.gremlin.gold,
    glory: RULES.lairs.gremlin.glory,
  });
});

test('a hero who falls to a monster gives the enemy glory too', () => {
  const match = conquestFrom('H:5 gremlin');
  match.fight('a1', 'b1');
  match.battle('attack', MISS, NO_SKILL, HIT, 15, NO_BLOCK);
  expect([match.kinds('a1'), match.side('red').glory, match.side('blue').heroReturns]).toEqual([
    [],
    RULES.glory.fallenHero,
    1 + RULES.heroReturn.wait,
  ]);
});
