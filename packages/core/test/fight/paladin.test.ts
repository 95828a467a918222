import { expect, test } from 'vitest';
import { fightOf } from './fightOf.ts';

test('the Paladin’s Attack takes a 3 or more', () => {
  const fight = fightOf({ hero: 'paladin', knows: [], dice: [2, 3, 6], against: ['ogre'] });
  expect(fight.whyNot(2, 'attack')).toBe('wrongFace');
  expect(fight.spend(3, 'attack').spend(6, 'attack').spend(2, 'guard').log()).toMatchInlineSnapshot(`
    "
    You spend a 3 on Attack.
    You hit Grulda for 36 (249 left).
    You spend a 6 on Attack.
    You hit Grulda for 45 (204 left).
    You spend a 2 on Guard.
    You gain 23 Guard.
    "
  `);
});

test('Smite costs HP, passes Guard and stops mending', () => {
  const fight = fightOf({
    hero: 'paladin',
    knows: [],
    dice: [1],
    against: ['gremlin'],
    foes: [{ guard: 50 }],
  });
  expect(fight.spend(1, 'skill').end().log()).toMatchInlineSnapshot(`
    "
    You spend a 1 on Smite.
    You pay 6 HP (94 left).
    You hit Snik for 60 (35 left).
    Snik: Frenzy.
    Snik hits you for 15 (79 left).
    Snik hits you for 15 (64 left).
    Round 2: 3, 3, 3.
    "
  `);
});

test('Smite cannot cost the last HP', () => {
  const fight = fightOf({ hero: 'paladin', knows: [], dice: [1], against: ['ogre'], own: { hp: 2 } });
  expect(fight.whyNot(1, 'skill')).toBe('tooWeak');
});

test('Shield slam adds your Guard, which stays', () => {
  const fight = fightOf({ hero: 'paladin', knows: ['shieldSlam'], dice: [1, 6], against: ['ogre'] });
  expect(fight.spend(6, 'guard').spend(1, 'shieldSlam').end().log()).toMatchInlineSnapshot(`
    "
    You spend a 6 on Guard.
    You gain 39 Guard.
    You spend a 1 on Shield slam.
    You hit Grulda for 54 (231 left).
    Grulda: Club.
    Grulda hits you for 1 (39 stopped, 99 left).
    Round 2: 3, 3, 3.
    "
  `);
});

test('Bastion guards and puts a 1 by', () => {
  const fight = fightOf({ hero: 'paladin', knows: ['bastion'], dice: [1], against: ['ogre'] });
  expect(fight.spend(1, 'bastion').end().log()).toMatchInlineSnapshot(`
    "
    You spend a 1 on Bastion.
    You gain 32 Guard.
    A die is put by for the next round.
    Grulda: Club.
    Grulda hits you for 8 (32 stopped, 92 left).
    Round 2: 1, 3, 3, 3.
    "
  `);
});

test('Retribution makes barbs of half your Guard', () => {
  const fight = fightOf({ hero: 'paladin', knows: ['retribution'], dice: [1, 6], against: ['ogre'] });
  expect(fight.spend(6, 'guard').spend(1, 'retribution').end().log()).toMatchInlineSnapshot(`
    "
    You spend a 6 on Guard.
    You gain 39 Guard.
    You spend a 1 on Retribution.
    You gain 22 Guard.
    You are Barbed (30).
    Grulda: Club.
    Grulda hits you, and Guard stops all 40.
    Barbs cut Grulda for 30 (255 left).
    Round 2: 3, 3, 3.
    "
  `);
});

test('Consecrate hits every monster and guards', () => {
  const fight = fightOf({ hero: 'paladin', knows: ['consecrate'], dice: [2], against: ['ogre', 'spider'] });
  expect(fight.spend(2, 'consecrate').log()).toMatchInlineSnapshot(`
    "
    You spend a 2 on Consecrate.
    You hit Grulda for 26 (259 left).
    You hit Eightleg for 26 (119 left).
    You gain 24 Guard.
    "
  `);
});

test('Lay on hands heals and guards, once a fight', () => {
  const fight = fightOf({
    hero: 'paladin',
    knows: ['layOnHands'],
    dice: [1],
    against: ['ogre'],
    own: { hp: 50 },
  });
  expect(fight.spend(1, 'layOnHands').log()).toMatchInlineSnapshot(`
    "
    You spend a 1 on Lay on hands.
    You regain 10 HP (60).
    You gain 10 Guard.
    "
  `);
  expect(fight.end().whyNot(3, 'layOnHands')).toBe('actionSpent');
});

test('Fervour buys two dice with HP', () => {
  const fight = fightOf({ hero: 'paladin', knows: ['fervour'], dice: [1, 6, 6], against: ['ogre'] });
  expect(fight.spend(1, 'fervour').log()).toMatchInlineSnapshot(`
    "
    You spend a 1 on Fervour.
    You pay 5 HP (95 left).
    Dice left: 6, 6, 3, 4.
    "
  `);
});

test('Reckoning adds your missing HP', () => {
  const fight = fightOf({
    hero: 'paladin',
    knows: ['reckoning'],
    dice: [1],
    against: ['ogre'],
    own: { hp: 40 },
  });
  expect(fight.spend(1, 'reckoning').log()).toMatchInlineSnapshot(`
    "
    You spend a 1 on Reckoning.
    You hit Grulda for 88 (197 left).
    "
  `);
});
