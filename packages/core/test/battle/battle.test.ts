import { describe, expect, test } from 'vitest';
import * as rules from '../../src/battle/index.ts';
import { BLOCK, HEAL, HIT, MISS, NO_BLOCK, NO_HEAL, NO_SKILL, SKILL, scriptedDice } from '../scriptedDice.ts';

function battleOf(hero, monster, { heroHP, monsterHP, skills = false, lastRound = rules.LAST_ROUND } = {}) {
  let { battle } = rules.startBattle({
    hero: { kind: hero, name: 'Ada', hp: heroHP ?? rules.heroProfile(hero).hitPoints },
    monster: { kind: monster, name: 'Mog', hp: monsterHP ?? rules.monsterProfile(monster).hitPoints },
    monsterSkills: skills,
    lastRound,
  });
  return {
    now: () => battle,
    choices: () => rules.legalChoices(battle),
    play(choice, ...script) {
      const dice = scriptedDice(...script);
      const step = rules.playChoice(battle, choice, dice);
      expect(dice.unused).toEqual([]);
      battle = step.battle;
      return {
        rolled: dice.asked,
        log: step.events.map((event) => rules.narrateBattle(event, { monster: 'Mog' })),
      };
    },
  };
}

describe('the roster', () => {
  test.each([
    ['warrior', 125, 4, 0.8, 35, 60, 0.2],
    ['sorceress', 75, 5, 0.7, 25, 45, 0.3],
    ['thief', 75, 6, 0.8, 20, 40, 0.4],
    ['paladin', 100, 4, 0.7, 30, 45, 0.3],
  ])('%s', (kind, hitPoints, speed, chanceToHit, min, max, chanceToBlock) => {
    expect(rules.heroProfile(kind)).toMatchObject({
      hitPoints,
      speed,
      chanceToHit,
      damage: { min, max },
      chanceToBlock,
    });
  });

  test.each([
    ['ogre', 200, 2, 0.6, [30, 60], 0.1, [30, 60]],
    ['gremlin', 70, 5, 0.8, [15, 30], 0.4, [20, 40]],
    ['skeleton', 100, 3, 0.8, [30, 50], 0.3, [30, 50]],
  ])('%s', (kind, hitPoints, speed, chanceToHit, damage, chanceToHeal, healing) => {
    const range = ([min, max]) => ({ min, max });
    expect(rules.monsterProfile(kind)).toMatchObject({
      hitPoints,
      speed,
      chanceToHit,
      damage: range(damage),
      chanceToHeal,
      healing: range(healing),
    });
  });

  test('no field is public', () => {
    expect(Object.keys(new rules.Thief('Ada'))).toEqual([]);
    expect(Object.keys(new rules.Ogre('Mog'))).toEqual([]);
  });

  test('each hero has its skill as a method', () => {
    const ogre = new rules.Ogre('Mog');
    new rules.Warrior('A').crushingBlow(ogre, scriptedDice(HIT, 100, NO_HEAL));
    new rules.Thief('B').surpriseAttack(ogre, scriptedDice(100, HIT, 20, NO_HEAL));
    new rules.Paladin('C').smite(ogre, scriptedDice(30));
    const sorceress = new rules.Sorceress('D', 10);
    sorceress.heal(scriptedDice(25));
    expect([ogre.getHitPoints(), sorceress.getHitPoints()]).toEqual([50, 35]);
  });
});

describe('a round', () => {
  test.each([
    ['warrior', 'ogre', 2],
    ['warrior', 'gremlin', 1],
    ['sorceress', 'skeleton', 1],
    ['thief', 'ogre', 3],
    ['thief', 'skeleton', 2],
  ])('gives the %s against the %s %i turns', (hero, monster, turns) => {
    expect(battleOf(hero, monster).now().turnsLeft).toBe(turns);
  });

  test('is the hero’s turns and then one attack by the monster', () => {
    const battle = battleOf('warrior', 'ogre');
    expect(battle.play('attack', HIT, 41, NO_HEAL)).toEqual({
      rolled: ['80%', '35–60', '10%'],
      log: ['You hit Mog for 41 (159 left).'],
    });
    expect(battle.play('attack', MISS, HIT, 42, NO_BLOCK)).toEqual({
      rolled: ['80%', '60%', '30–60', '20%'],
      log: ['You miss.', 'Mog hits you for 42 (83 left).', 'Round 2 · You have 2 turns'],
    });
  });

  test('a blocked blow does nothing', () => {
    const battle = battleOf('warrior', 'gremlin');
    expect(battle.play('attack', MISS, HIT, 30, BLOCK).log).toContain('You block Mog’s blow.');
    expect(battle.now().hero.hp).toBe(125);
  });

  test('a wounded monster may heal, never past full HP', () => {
    expect(battleOf('warrior', 'ogre').play('attack', HIT, 35, HEAL, 60).log).toEqual([
      'You hit Mog for 35 (165 left).',
      'Mog heals 35 (200 HP).',
    ]);
  });

  test('a death ends the battle at once, with no heal roll and no HP below 0', () => {
    const battle = battleOf('warrior', 'ogre', { monsterHP: 10 });
    expect(battle.play('attack', HIT, 60).log).toEqual(['You hit Mog for 60 (0 left).', 'You slay Mog.']);
    expect(battle.choices()).toEqual([]);
  });

  test('the hero can fall', () => {
    const battle = battleOf('warrior', 'gremlin', { heroHP: 15 });
    expect(battle.play('attack', MISS, HIT, 15, NO_BLOCK).log.at(-1)).toBe('You fall to Mog.');
  });

  test('round 1,000 ends in a draw', () => {
    const battle = battleOf('warrior', 'gremlin');
    for (let round = 1; round < 1000; round++) battle.play('attack', MISS, MISS);
    expect(battle.now().result).toBeUndefined();
    battle.play('attack', MISS, MISS);
    expect(battle.now()).toMatchObject({ round: 1000, result: 'drawn' });
  });

  test('the hero may flee only between rounds', () => {
    const battle = battleOf('thief', 'skeleton');
    expect(battle.choices()).not.toContain('flee');
    battle.play('attack', MISS);
    battle.play('attack', MISS, MISS);
    expect(battle.choices()).toContain('flee');
    battle.play('skill', 1, MISS);
    expect(battle.now().turnsLeft).toBe(2);
    expect(battle.choices()).not.toContain('flee');
  });
});

describe('hero skills', () => {
  test('crushing blow is one roll of 40% for 75–175', () => {
    const battle = battleOf('warrior', 'ogre');
    expect(battle.play('skill', HIT, 112, NO_HEAL).rolled).toEqual(['40%', '75–175', '10%']);
    expect(battle.now().monster.hp).toBe(88);
  });

  test('heal never fails and stops at full HP', () => {
    expect(battleOf('sorceress', 'ogre', { heroHP: 40 }).play('skill', 50)).toEqual({
      rolled: ['25–50'],
      log: ['You use Heal.', 'You heal 35 (75 HP).'],
    });
  });

  test.each([
    [[40, MISS], ['You miss.', 'You gain an extra turn.'], 3],
    [[41], ['You are caught before the blow.'], 2],
    [[60], ['You are caught before the blow.'], 2],
    [[61, HIT, 20, NO_HEAL], ['You hit Mog for 20 (180 left).'], 2],
  ])('surprise attack on %j', (script, log, turnsLeft) => {
    const battle = battleOf('thief', 'ogre');
    expect(battle.play('skill', ...script).log.slice(1)).toEqual(log);
    expect(battle.now().turnsLeft).toBe(turnsLeft);
  });

  test('extra turns chain', () => {
    const battle = battleOf('thief', 'gremlin');
    for (let turn = 0; turn < 3; turn++) battle.play('skill', 1, MISS);
    expect(battle.now()).toMatchObject({ round: 1, turnsLeft: 1 });
  });

  test('smite costs 15 HP, cannot miss and allows no heal roll', () => {
    expect(battleOf('paladin', 'ogre').play('skill', 55)).toEqual({
      rolled: ['30–55'],
      log: ['You use Smite.', 'You pay 15 HP (85 left).', 'You hit Mog for 55 (145 left).'],
    });
  });

  test('smite needs over 15 HP', () => {
    expect(battleOf('paladin', 'ogre', { heroHP: 15 }).choices()).toEqual(['attack']);
    expect(battleOf('paladin', 'ogre', { heroHP: 16 }).choices()).toEqual(['attack', 'skill']);
  });
});

describe('monster skills', () => {
  test('70% of attacks are plain', () => {
    expect(
      battleOf('warrior', 'gremlin', { skills: true }).play('attack', MISS, NO_SKILL, MISS).rolled,
    ).toEqual(['80%', '30%', '80%']);
  });

  test('smash is 50% for 60–90 and can be blocked', () => {
    const battle = battleOf('warrior', 'ogre', { skills: true });
    battle.play('attack', MISS);
    expect(battle.play('attack', MISS, SKILL, HIT, 90, BLOCK).rolled.slice(2)).toEqual([
      '50%',
      '60–90',
      '20%',
    ]);
    expect(battle.now().hero.hp).toBe(125);
  });

  test('frenzy is two attacks, each rolled and blocked by itself', () => {
    const { log } = battleOf('warrior', 'gremlin', { skills: true }).play(
      'attack',
      MISS,
      SKILL,
      HIT,
      15,
      BLOCK,
      HIT,
      30,
      NO_BLOCK,
    );
    expect(log.slice(1, 4)).toEqual([
      'Mog uses Frenzy.',
      'You block Mog’s blow.',
      'Mog hits you for 30 (95 left).',
    ]);
  });

  test('frenzy stops when the hero falls', () => {
    const battle = battleOf('warrior', 'gremlin', { skills: true, heroHP: 1 });
    battle.play('attack', MISS, SKILL, HIT, 15, NO_BLOCK);
    expect(battle.now().result).toBe('lost');
  });

  test('drain heals half the damage, rounded down, and nothing when blocked', () => {
    const battle = battleOf('warrior', 'skeleton', { skills: true, monsterHP: 50 });
    battle.play('attack', MISS, SKILL, HIT, 45, NO_BLOCK);
    battle.play('attack', MISS, SKILL, HIT, 45, BLOCK);
    expect(battle.now()).toMatchObject({ hero: { hp: 80 }, monster: { hp: 72 } });
  });
});
