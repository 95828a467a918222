import { expect, test } from 'vitest';
import { fightOf } from './fightOf.ts';

test('the Thief’s Attack takes a 2 or more', () => {
  const fight = fightOf({ hero: 'thief', knows: [], dice: [1, 2, 6, 4], against: ['ogre'] });
  expect(fight.whyNot(1, 'attack')).toBe('wrongFace');
  expect(fight.spend(2, 'attack').spend(6, 'attack').spend(4, 'guard').log()).toMatchInlineSnapshot(`
    "
    You spend a 2 on Attack.
    You hit Grulda for 24 (261 left).
    You spend a 6 on Attack.
    You hit Grulda for 40 (221 left).
    You spend a 4 on Guard.
    You gain 20 Guard.
    "
  `);
});

test('Surprise attack strikes with an odd die and rolls a new one', () => {
  const fight = fightOf({ hero: 'thief', knows: [], dice: [5, 2, 2, 1, 6], against: ['ogre'] });
  expect(fight.whyNot(2, 'skill')).toBe('wrongFace');
  expect(fight.spend(5, 'skill').log()).toMatchInlineSnapshot(`
    "
    You spend a 5 on Surprise attack.
    You hit Grulda for 19 (266 left).
    Dice left: 1, 2, 2, 6.
    "
  `);
  expect(fight.whyNot(1, 'skill')).toBe('actionUsed');
});

test('Envenom’s poison works in every round', () => {
  const fight = fightOf({ hero: 'thief', knows: ['envenom'], dice: [1], against: ['ogre'] });
  expect(fight.spend(1, 'envenom').end().end().log()).toMatchInlineSnapshot(`
    "
    You spend a 1 on Envenom.
    You hit Grulda for 10 (275 left).
    Grulda is Poisoned (19).
    Poison hurts Grulda for 19 (256 left).
    Grulda: Club.
    Grulda hits you for 40 (35 left).
    Round 2: 3, 3, 3, 3.
    Poison hurts Grulda for 19 (237 left).
    Grulda: Wind up.
    Round 3: 3, 3, 3, 3.
    "
  `);
});

test('Miasma poisons every monster', () => {
  const fight = fightOf({ hero: 'thief', knows: ['miasma'], dice: [1], against: ['ogre', 'spider'] });
  expect(fight.spend(1, 'miasma').log()).toMatchInlineSnapshot(`
    "
    You spend a 1 on Miasma.
    Grulda is Poisoned (13).
    Eightleg is Poisoned (13).
    "
  `);
});

test('Fester adds more to more poison', () => {
  const fight = fightOf({
    hero: 'thief',
    knows: ['fester'],
    dice: [2],
    against: ['ogre'],
    foes: [{ poisoned: 40 }],
  });
  expect(fight.spend(2, 'fester').log()).toMatchInlineSnapshot(`
    "
    You spend a 2 on Fester.
    Grulda is Poisoned (75).
    "
  `);
});

test('Flurry is three blows', () => {
  const fight = fightOf({ hero: 'thief', knows: ['flurry'], dice: [1], against: ['ogre'] });
  expect(fight.spend(1, 'flurry').log()).toMatchInlineSnapshot(`
    "
    You spend a 1 on Flurry.
    You hit Grulda for 17 (268 left).
    You hit Grulda for 17 (251 left).
    You hit Grulda for 17 (234 left).
    "
  `);
});

test('Backstab grows with the dice spent before it', () => {
  const fight = fightOf({ hero: 'thief', knows: ['backstab'], dice: [1, 1, 1, 1], against: ['ogre'] });
  expect(
    fight.spend(1, 'guard').spend(1, 'guard').spend(1, 'guard').spend(1, 'backstab').log(),
  ).toMatchInlineSnapshot(`
    "
    You spend a 1 on Guard.
    You gain 8 Guard.
    You spend a 1 on Guard.
    You gain 8 Guard.
    You spend a 1 on Guard.
    You gain 8 Guard.
    You spend a 1 on Backstab.
    You hit Grulda for 40 (245 left).
    "
  `);
});

test('Sleight strikes and gives the die back one lower', () => {
  const fight = fightOf({ hero: 'thief', knows: ['sleight'], dice: [6], against: ['ogre'] });
  expect(fight.spend(6, 'sleight').log()).toMatchInlineSnapshot(`
    "
    You spend a 6 on Sleight.
    You hit Grulda for 13 (272 left).
    Dice left: 3, 3, 3, 5.
    "
  `);
});

test('Vanish grows with the dice spent before it', () => {
  const fight = fightOf({ hero: 'thief', knows: ['vanish'], dice: [1], against: ['ogre'] });
  expect(fight.spend(3, 'attack').spend(3, 'attack').spend(1, 'vanish').log()).toMatchInlineSnapshot(`
    "
    You spend a 3 on Attack.
    You hit Grulda for 28 (257 left).
    You spend a 3 on Attack.
    You hit Grulda for 28 (229 left).
    You spend a 1 on Vanish.
    You gain 22 Guard.
    "
  `);
});
