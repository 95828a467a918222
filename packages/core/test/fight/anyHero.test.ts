import { expect, test } from 'vitest';
import { fightOf } from './fightOf.ts';

test('Parry makes much Guard of a low die', () => {
  const fight = fightOf({ hero: 'warrior', knows: ['parry'], dice: [1], against: ['ogre'] });
  expect(fight.whyNot(3, 'parry')).toBe('wrongFace');
  expect(fight.spend(1, 'parry').log()).toMatchInlineSnapshot(`
    "
    You spend a 1 on Parry.
    You gain 36 Guard.
    "
  `);
});

test('Gamble trades a low die for a new one', () => {
  const fight = fightOf({ hero: 'warrior', knows: ['gamble'], dice: [1, 2, 2, 6], against: ['ogre'] });
  expect(fight.spend(1, 'gamble').log()).toMatchInlineSnapshot(`
    "
    You spend a 1 on Gamble.
    You gain 6 Guard.
    Dice left: 2, 2, 6.
    "
  `);
});

test('Hamstring weakens one monster for two rounds', () => {
  const fight = fightOf({ hero: 'warrior', knows: ['hamstring'], dice: [1], against: ['hound'] });
  expect(fight.spend(1, 'hamstring').end().end().end().log()).toMatchInlineSnapshot(`
    "
    You spend a 1 on Hamstring.
    You hit Char for 10 (310 left).
    Char is Weak for 2 rounds.
    Char: Snarl.
    Char hits you for 16 (109 left).
    Round 2: 3, 3, 3.
    Char: Maul.
    Char hits you for 29 (80 left).
    Round 3: 3, 3, 3.
    Char: Snarl.
    Char hits you for 25 (55 left).
    Round 4: 3, 3, 3.
    "
  `);
});

test('Focus raises your other dice, to 6 at most', () => {
  const fight = fightOf({ hero: 'warrior', knows: ['focus'], dice: [1, 2, 5], against: ['ogre'] });
  expect(fight.spend(1, 'focus').log()).toMatchInlineSnapshot(`
    "
    You spend a 1 on Focus.
    You gain 22 Guard.
    Dice left: 4, 6.
    "
  `);
});

test('sharpening adds to an action’s numbers', () => {
  const fight = fightOf({
    hero: 'warrior',
    knows: [],
    dice: [2, 2],
    against: ['ogre'],
    sharpened: ['attack', 'guard'],
  });
  expect(fight.spend(2, 'attack').spend(2, 'guard').log()).toMatchInlineSnapshot(`
    "
    You spend a 2 on Attack.
    You hit Grulda for 48 (237 left).
    You spend a 2 on Guard.
    You gain 29 Guard.
    "
  `);
});

test('or widens its faces', () => {
  const fight = fightOf({
    hero: 'warrior',
    knows: ['bash'],
    dice: [4],
    against: ['ogre'],
    sharpened: ['bash'],
  });
  expect(fight.whyNot(4, 'bash')).toBeUndefined();
});

test('Guard lasts through the reply and no longer', () => {
  const fight = fightOf({
    hero: 'warrior',
    knows: [],
    dice: [6, 6, 6],
    against: ['ogre'],
    foes: [{ intends: 'Wind up' }],
  });
  expect(fight.spend(6, 'guard').end().end().log()).toMatchInlineSnapshot(`
    "
    You spend a 6 on Guard.
    You gain 39 Guard.
    Grulda: Wind up.
    Round 2: 3, 3, 3.
    Grulda: Smash.
    Grulda hits you for 85 (40 left).
    Round 3: 3, 3, 3.
    "
  `);
});

test('a boss is made Weak by what would stun', () => {
  const fight = fightOf({ hero: 'warrior', knows: ['bash'], dice: [1], against: ['dragon'] });
  expect(fight.spend(1, 'bash').end().log()).toMatchInlineSnapshot(`
    "
    You spend a 1 on Bash.
    You hit Vorrakha for 12 (1483 left).
    Vorrakha is Weak for 1 round.
    Vorrakha: Claws.
    Vorrakha hits you for 23 (102 left).
    Vorrakha hits you for 23 (79 left).
    Round 2: 3, 3, 3.
    "
  `);
});

test('monsters rage in a long fight', () => {
  const fight = fightOf({
    hero: 'warrior',
    knows: [],
    dice: [],
    against: ['imp'],
    round: 6,
    own: { hp: 999 },
  });
  expect(fight.end().end().end().log()).toMatchInlineSnapshot(`
    "
    Soot: Fork.
    Soot hits you for 42 (957 left).
    Round 7: 3, 3, 3.
    Soot: Spark.
    Soot hits you for 19 (938 left).
    You are Burning (14).
    Round 8: 3, 3, 3.
    Fire burns you for 14 (924 left).
    Soot: Fork.
    Soot hits you for 63 (861 left).
    Round 9: 3, 3, 3.
    "
  `);
});
