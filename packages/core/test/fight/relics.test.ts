import { expect, test } from 'vitest';
import { fightOf } from './fightOf.ts';

test('Horseshoe: 1s count as 6s for Guard', () => {
  const fight = fightOf({ dice: [1, 6], against: ['ogre'], relics: ['horseshoe'] });
  expect(fight.spend(1, 'guard').spend(6, 'guard').log()).toMatchInlineSnapshot(`
    "
    You spend a 1 on Guard.
    You gain 39 Guard.
    You spend a 6 on Guard.
    You gain 39 Guard.
    "
  `);
});

test('Loaded die: 1s and 2s count as 5s for Attack', () => {
  const fight = fightOf({ dice: [1, 2, 5], against: ['ogre'], relics: ['loadedDie'] });
  expect(fight.spend(1, 'attack').spend(2, 'attack').spend(5, 'attack').log()).toMatchInlineSnapshot(`
    "
    You spend a 1 on Attack.
    You hit Grulda for 55 (230 left).
    You spend a 2 on Attack.
    You hit Grulda for 55 (175 left).
    You spend a 5 on Attack.
    You hit Grulda for 55 (120 left).
    "
  `);
});

test('Twin coins: the same face twice running hits every monster', () => {
  const fight = fightOf({ dice: [2, 2, 3], against: ['ogre', 'spider'], relics: ['twinCoin'] });
  expect(fight.spend(2, 'guard').spend(2, 'guard').spend(3, 'guard').log()).toMatchInlineSnapshot(`
    "
    You spend a 2 on Guard.
    You gain 23 Guard.
    You spend a 2 on Guard.
    You gain 23 Guard.
    Relic: Twin coins.
    You hit Grulda for 12 (273 left).
    You hit Eightleg for 12 (133 left).
    You spend a 3 on Guard.
    You gain 27 Guard.
    "
  `);
});

test('Rope ladder: a die one higher than the last guards', () => {
  const fight = fightOf({ dice: [2, 3, 5], against: ['ogre'], relics: ['ladder'] });
  expect(fight.spend(2, 'attack').spend(3, 'attack').spend(5, 'attack').log()).toMatchInlineSnapshot(`
    "
    You spend a 2 on Attack.
    You hit Grulda for 40 (245 left).
    You spend a 3 on Attack.
    You hit Grulda for 45 (200 left).
    Relic: Rope ladder.
    You gain 8 Guard.
    You spend a 5 on Attack.
    You hit Grulda for 55 (145 left).
    "
  `);
});

test('Hourglass: actions rest one round less', () => {
  const fight = fightOf({ knows: ['execute'], dice: [1], against: ['ogre'], relics: ['hourglass'] });
  expect(fight.spend(1, 'execute').end().whyNot(3, 'execute')).toBeUndefined();
});

test('Dice pouch: a die left unspent brings a 6', () => {
  const fight = fightOf({ dice: [], against: ['ogre'], relics: ['pouch'], foes: [{ intends: 'Wind up' }] });
  expect(fight.end().log()).toMatchInlineSnapshot(`
    "
    Grulda: Wind up.
    Round 2: 3, 3, 3, 6.
    "
  `);
});

test('Anchor: Guard that is left over stays', () => {
  const fight = fightOf({ dice: [6], against: ['ogre'], relics: ['anchor'], foes: [{ intends: 'Wind up' }] });
  expect(fight.spend(6, 'guard').end().end().log()).toMatchInlineSnapshot(`
    "
    You spend a 6 on Guard.
    You gain 39 Guard.
    Grulda: Wind up.
    Round 2: 3, 3, 3.
    Grulda: Smash.
    Grulda hits you for 46 (39 stopped, 79 left).
    Round 3: 3, 3, 3.
    "
  `);
});

test('Butcher’s hook: what a kill has to spare goes to the others', () => {
  const fight = fightOf({
    dice: [6],
    against: ['spider', 'ogre', 'ogre'],
    relics: ['hook'],
    foes: [{ hp: 10 }],
  });
  expect(fight.spend(6, 'attack').log()).toMatchInlineSnapshot(`
    "
    You spend a 6 on Attack.
    You hit Silka for 10 (0 left).
    Silka falls.
    Relic: Butcher’s hook.
    The blow goes on into Morgrub for 50 (235 left).
    The blow goes on into Thokk for 50 (235 left).
    "
  `);
});

test('Trophy skull: a kill rolls another die', () => {
  const fight = fightOf({
    dice: [2, 2, 2, 6],
    against: ['ogre', 'spider'],
    relics: ['trophy'],
    foes: [{ hp: 10 }],
  });
  expect(fight.spend(2, 'attack').log()).toMatchInlineSnapshot(`
    "
    You spend a 2 on Attack.
    You hit Grulda for 10 (0 left).
    Grulda falls.
    Relic: Trophy skull.
    Dice left: 2, 2, 6.
    "
  `);
});

test('Phoenix feather: you rise once', () => {
  const fight = fightOf({ dice: [], against: ['ogre'], relics: ['feather'], own: { hp: 5 } });
  expect(fight.cost()).toBe(5);
  expect(fight.end().end().end().log()).toMatchInlineSnapshot(`
    "
    Grulda: Club.
    Grulda hits you for 5 (0 left).
    Relic: Phoenix feather.
    You regain 40 HP (40).
    Round 2: 3, 3, 3.
    Grulda: Wind up.
    Round 3: 3, 3, 3.
    Grulda: Smash.
    Grulda hits you for 40 (0 left).
    You fall.
    "
  `);
});

test('War horn: all monsters begin Open', () => {
  const fight = fightOf({
    dice: [2, 2, 2, 2],
    against: ['ogre'],
    relics: ['warHorn'],
    foes: [{ intends: 'Wind up' }],
  });
  expect(fight.spend(2, 'attack').end().spend(2, 'attack').log()).toMatchInlineSnapshot(`
    "
    You spend a 2 on Attack.
    You hit Grulda for 60 (225 left).
    Grulda: Wind up.
    Round 2: 2, 3, 3.
    You spend a 2 on Attack.
    You hit Grulda for 40 (185 left).
    "
  `);
});

test('Ember ring: a 6 sets all monsters burning', () => {
  const fight = fightOf({ dice: [6, 5], against: ['ogre', 'spider'], relics: ['emberRing'] });
  expect(fight.spend(5, 'guard').spend(6, 'guard').log()).toMatchInlineSnapshot(`
    "
    You spend a 5 on Guard.
    You gain 35 Guard.
    You spend a 6 on Guard.
    You gain 39 Guard.
    Relic: Ember ring.
    Grulda is Burning (9).
    Eightleg is Burning (9).
    "
  `);
});

test('Serpent fang: Attack poisons', () => {
  const fight = fightOf({ dice: [], against: ['ogre'], relics: ['fang'] });
  expect(fight.spend(3, 'attack').spend(3, 'attack').log()).toMatchInlineSnapshot(`
    "
    You spend a 3 on Attack.
    You hit Grulda for 45 (240 left).
    Relic: Serpent fang.
    Grulda is Poisoned (4).
    You spend a 3 on Attack.
    You hit Grulda for 45 (195 left).
    Relic: Serpent fang.
    Grulda is Poisoned (8).
    "
  `);
});

test('Mirror shield: a blow that is wholly stopped is answered', () => {
  const fight = fightOf({ dice: [2], against: ['gremlin'], relics: ['mirror'] });
  expect(fight.spend(2, 'guard').end().log()).toMatchInlineSnapshot(`
    "
    You spend a 2 on Guard.
    You gain 23 Guard.
    Snik: Frenzy.
    Snik hits you, and Guard stops all 15.
    Relic: Mirror shield.
    You hit Snik for 22 (73 left).
    Snik hits you for 7 (8 stopped, 118 left).
    Snik: Mends.
    Snik regains 20 HP (93).
    Round 2: 3, 3, 3.
    "
  `);
});

test('Leech jar: a kill heals', () => {
  const fight = fightOf({
    dice: [],
    against: ['ogre', 'spider'],
    relics: ['leech'],
    foes: [{ hp: 10 }],
    own: { hp: 50 },
  });
  expect(fight.spend(3, 'attack').log()).toMatchInlineSnapshot(`
    "
    You spend a 3 on Attack.
    You hit Grulda for 10 (0 left).
    Grulda falls.
    Relic: Leech jar.
    You regain 12 HP (62).
    "
  `);
});

test('Swift boots: the first round has another die', () => {
  const fight = fightOf({ dice: [], against: ['ogre'], relics: ['boots'] });
  expect([fight.state.dice.length, fight.end().state.dice.length]).toEqual([4, 3]);
});

test('Blood chalice: a costly round brings another die', () => {
  const fight = fightOf({ dice: [], against: ['ogre'], relics: ['chalice'] });
  expect(fight.end().end().log()).toMatchInlineSnapshot(`
    "
    Grulda: Club.
    Grulda hits you for 40 (85 left).
    Relic: Blood chalice.
    Round 2: 3, 3, 3, 3.
    Grulda: Wind up.
    Round 3: 3, 3, 3.
    "
  `);
});

test('Skeleton key: the skill takes a face one lower', () => {
  const fight = fightOf({ dice: [1, 4, 5], against: ['ogre'], relics: ['skeletonKey'] });
  expect([fight.whyNot(5, 'skill'), fight.whyNot(4, 'skill'), fight.whyNot(1, 'attack')]).toEqual([
    undefined,
    'wrongFace',
    'wrongFace',
  ]);
});

test('Bone die: every round has an extra 1', () => {
  const fight = fightOf({ dice: [], against: ['ogre'], relics: ['boneDie'] });
  expect([fight.state.dice, fight.end().state.dice]).toEqual([
    [3, 3, 3, 1],
    [3, 3, 3, 1],
  ]);
});
