import { expect, test } from 'vitest';
import { fightOf } from './fightOf.ts';

test('the Sorceress’s Attack takes a 3 or more', () => {
  const fight = fightOf({ hero: 'sorceress', knows: [], dice: [2, 3, 6, 1], against: ['ogre'] });
  expect(fight.whyNot(2, 'attack')).toBe('wrongFace');
  expect(fight.spend(3, 'attack').spend(6, 'attack').spend(2, 'guard').log()).toMatchInlineSnapshot(`
    "
    You spend a 3 on Attack.
    You hit Grulda for 33 (252 left).
    You spend a 6 on Attack.
    You hit Grulda for 45 (207 left).
    You spend a 2 on Guard.
    You gain 14 Guard.
    "
  `);
});

test('Heal gives back only what this fight has cost, and only once', () => {
  const fight = fightOf({
    hero: 'sorceress',
    knows: [],
    dice: [6, 6, 6, 6, 6],
    against: ['ogre'],
    own: { hp: 40, startHP: 50 },
    foes: [{ intends: 'Wind up' }],
  });
  expect(fight.spend(6, 'skill').log()).toMatchInlineSnapshot(`
    "
    You spend a 6 on Heal.
    You regain 10 HP (50).
    "
  `);
  expect(fight.end().whyNot(6, 'skill')).toBe('actionSpent');
});

test('Kindle burns, and the fire halves each round', () => {
  const fight = fightOf({ hero: 'sorceress', knows: ['kindle'], dice: [1], against: ['ogre'] });
  expect(fight.spend(1, 'kindle').end().end().log()).toMatchInlineSnapshot(`
    "
    You spend a 1 on Kindle.
    Grulda is Burning (38).
    Fire burns Grulda for 38 (247 left).
    Grulda: Club.
    Grulda hits you for 40 (35 left).
    Round 2: 3, 3, 3, 3.
    Fire burns Grulda for 19 (228 left).
    Grulda: Wind up.
    Round 3: 3, 3, 3, 3.
    "
  `);
});

test('Fireball hits and burns every monster', () => {
  const fight = fightOf({ hero: 'sorceress', knows: ['fireball'], dice: [4], against: ['ogre', 'spider'] });
  expect(fight.spend(4, 'fireball').log()).toMatchInlineSnapshot(`
    "
    You spend a 4 on Fireball.
    You hit Grulda for 24 (261 left).
    You hit Eightleg for 24 (121 left).
    Grulda is Burning (20).
    Eightleg is Burning (20).
    "
  `);
});

test('Combust grows with the fire on its target', () => {
  const fight = fightOf({
    hero: 'sorceress',
    knows: ['combust'],
    dice: [1],
    against: ['ogre'],
    foes: [{ burning: 40 }],
  });
  expect(fight.spend(1, 'combust').log()).toMatchInlineSnapshot(`
    "
    You spend a 1 on Combust.
    You hit Grulda for 98 (187 left).
    "
  `);
});

test('Frost nova weakens every monster', () => {
  const fight = fightOf({ hero: 'sorceress', knows: ['frostNova'], dice: [1], against: ['ogre', 'spider'] });
  expect(fight.spend(1, 'frostNova').end().log()).toMatchInlineSnapshot(`
    "
    You spend a 1 on Frost nova.
    You hit Grulda for 4 (281 left).
    You hit Eightleg for 4 (141 left).
    Grulda is Weak for 1 round.
    Eightleg is Weak for 1 round.
    Grulda: Club.
    Grulda hits you for 20 (55 left).
    Eightleg: Web.
    Eightleg hits you for 6 (49 left).
    You are Poisoned (2).
    The best die of the next roll will be a 1.
    Round 2: 1, 3, 3, 3.
    "
  `);
});

test('Ice lance deals double to the Weak', () => {
  const fight = fightOf({
    hero: 'sorceress',
    knows: ['iceLance'],
    dice: [2, 3, 3, 3, 2],
    against: ['ogre'],
    foes: [{ weak: 1, intends: 'Wind up' }],
  });
  expect(fight.spend(2, 'iceLance').end().spend(2, 'iceLance').log()).toMatchInlineSnapshot(`
    "
    You spend a 2 on Ice lance.
    You hit Grulda for 100 (185 left).
    Grulda: Wind up.
    Round 2: 2, 3, 3, 3.
    You spend a 2 on Ice lance.
    You hit Grulda for 50 (135 left).
    "
  `);
});

test('Invert turns a die over', () => {
  const fight = fightOf({ hero: 'sorceress', knows: ['invert'], dice: [1], against: ['ogre'] });
  expect(fight.spend(1, 'invert').log()).toMatchInlineSnapshot(`
    "
    You spend a 1 on Invert.
    Dice left: 3, 3, 3, 6.
    "
  `);
});

test('Fission splits a die in two', () => {
  const fight = fightOf({ hero: 'sorceress', knows: ['fission'], dice: [5, 6, 6, 6], against: ['ogre'] });
  expect(fight.spend(5, 'fission').log()).toMatchInlineSnapshot(`
    "
    You spend a 5 on Fission.
    Dice left: 6, 6, 6, 3, 2.
    "
  `);
});
