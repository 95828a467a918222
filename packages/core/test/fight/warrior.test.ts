import { expect, test } from 'vitest';
import { fightOf } from './fightOf.ts';

test('the Warrior’s Attack takes a 2 or more, and Guard any die', () => {
  const fight = fightOf({ hero: 'warrior', knows: [], dice: [1, 2, 6], against: ['ogre'] });
  expect(fight.whyNot(1, 'attack')).toBe('wrongFace');
  expect(fight.spend(2, 'attack').spend(6, 'attack').spend(1, 'guard').log()).toMatchInlineSnapshot(`
    "
    You spend a 2 on Attack.
    You hit Grulda for 40 (245 left).
    You spend a 6 on Attack.
    You hit Grulda for 60 (185 left).
    You spend a 1 on Guard.
    You gain 19 Guard.
    "
  `);
});

test('Crushing blow takes a 6, and costs a die next round', () => {
  const fight = fightOf({
    hero: 'warrior',
    knows: [],
    dice: [6, 5, 5],
    against: ['ogre'],
    foes: [{ intends: 'Wind up' }],
  });
  expect(fight.whyNot(5, 'skill')).toBe('wrongFace');
  expect(fight.spend(6, 'skill').end().log()).toMatchInlineSnapshot(`
    "
    You spend a 6 on Crushing blow.
    You hit Grulda for 125 (160 left).
    The next roll has a die fewer.
    Grulda: Wind up.
    Round 2: 3, 3.
    "
  `);
});

test('Sunder opens a monster for two rounds', () => {
  const fight = fightOf({
    hero: 'warrior',
    knows: ['sunder'],
    dice: [3, 5, 1, 5, 1, 1, 5],
    against: ['golem'],
    foes: [{ hp: 999, maxHP: 999, stunned: 1 }],
  });
  expect(
    fight.spend(3, 'sunder').spend(5, 'attack').end().spend(5, 'attack').end().spend(5, 'attack').log(),
  ).toMatchInlineSnapshot(`
    "
    You spend a 3 on Sunder.
    You hit Slag for 12 (987 left).
    Slag is Open for 2 rounds.
    You spend a 5 on Attack.
    You hit Slag for 68 (919 left).
    Slag stands stunned.
    Round 2: 1, 1, 5.
    You spend a 5 on Attack.
    You hit Slag for 68 (851 left).
    Slag: Stoke.
    Slag’s blows gain 8.
    Round 3: 3, 3, 5.
    You spend a 5 on Attack.
    You hit Slag for 41 (810 left).
    "
  `);
});

test('Bash stuns, and rests two rounds', () => {
  const fight = fightOf({
    hero: 'warrior',
    knows: ['bash'],
    dice: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
    against: ['ogre'],
  });
  expect(fight.spend(1, 'bash').end().log()).toMatchInlineSnapshot(`
    "
    You spend a 1 on Bash.
    You hit Grulda for 12 (273 left).
    Grulda is Stunned for 1 round.
    Grulda stands stunned.
    Round 2: 1, 1, 1.
    "
  `);
  expect(fight.whyNot(1, 'bash')).toBe('actionResting');
  expect(fight.end().whyNot(1, 'bash')).toBe('actionResting');
  expect(fight.end().whyNot(1, 'bash')).toBeUndefined();
});

test('Cleave hits every monster', () => {
  const fight = fightOf({ hero: 'warrior', knows: ['cleave'], dice: [2], against: ['ogre', 'spider'] });
  expect(fight.spend(2, 'cleave').log()).toMatchInlineSnapshot(`
    "
    You spend a 2 on Cleave.
    You hit Grulda for 48 (237 left).
    You hit Eightleg for 48 (97 left).
    "
  `);
});

test('Execute grows with its target’s wounds', () => {
  const fight = fightOf({
    hero: 'warrior',
    knows: ['execute'],
    dice: [1],
    against: ['ogre'],
    foes: [{ hp: 200, maxHP: 400 }],
  });
  expect(fight.spend(1, 'execute').log()).toMatchInlineSnapshot(`
    "
    You spend a 1 on Execute.
    You hit Grulda for 92 (108 left).
    "
  `);
});

test('Roar halves every monster’s blows for a round', () => {
  const fight = fightOf({ hero: 'warrior', knows: ['roar'], dice: [1], against: ['ogre', 'spider'] });
  expect(fight.spend(1, 'roar').end().log()).toMatchInlineSnapshot(`
    "
    You spend a 1 on Roar.
    Grulda is Weak for 1 round.
    Eightleg is Weak for 1 round.
    You gain 5 Guard.
    Grulda: Club.
    Grulda hits you for 15 (5 stopped, 110 left).
    Eightleg: Web.
    Eightleg hits you for 6 (104 left).
    You are Poisoned (2).
    The best die of the next roll will be a 1.
    Round 2: 1, 3, 3.
    "
  `);
});

test('Wind up puts a 6 by for the next round', () => {
  const fight = fightOf({
    hero: 'warrior',
    knows: ['windUp'],
    dice: [1],
    against: ['ogre'],
    foes: [{ intends: 'Wind up' }],
  });
  expect(fight.spend(1, 'windUp').end().log()).toMatchInlineSnapshot(`
    "
    You spend a 1 on Wind up.
    You gain 5 Guard.
    A die is put by for the next round.
    Grulda: Wind up.
    Round 2: 3, 3, 3, 6.
    "
  `);
});

test('Riposte answers each blow', () => {
  const fight = fightOf({ hero: 'warrior', knows: ['riposte'], dice: [1], against: ['gremlin'] });
  expect(fight.spend(1, 'riposte').end().log()).toMatchInlineSnapshot(`
    "
    You spend a 1 on Riposte.
    You gain 26 Guard.
    You are Barbed (28).
    Snik: Frenzy.
    Snik hits you, and Guard stops all 15.
    Barbs cut Snik for 28 (67 left).
    Snik hits you for 4 (11 stopped, 121 left).
    Barbs cut Snik for 28 (39 left).
    Snik: Mends.
    Snik regains 20 HP (59).
    Round 2: 3, 3, 3.
    "
  `);
});
