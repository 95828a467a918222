import { expect, test } from 'vitest';
import { fightOf, rules } from './fightOf.ts';

test('the Gremlin strikes twice, mends unless finished, and steals a die', () => {
  const fight = fightOf({ against: ['gremlin'] });
  expect(fight.spend(3, 'attack').end().end().log()).toMatchInlineSnapshot(`
    "
    You spend a 3 on Attack.
    You hit Snik for 45 (50 left).
    Snik: Frenzy.
    Snik hits you for 15 (110 left).
    Snik hits you for 15 (95 left).
    Snik: Mends.
    Snik regains 20 HP (70).
    Round 2: 3, 3, 3.
    Snik: Filch.
    Snik hits you for 10 (85 left).
    The next roll has a die fewer.
    Round 3: 3, 3.
    "
  `);
});

test('the Ogre’s Smash is broken by enough damage in that round', () => {
  const fight = fightOf({ dice: [6, 6], against: ['ogre'], foes: [{ intends: 'Smash' }] });
  expect(fight.spend(6, 'attack').spend(6, 'attack').end().log()).toMatchInlineSnapshot(`
    "
    You spend a 6 on Attack.
    You hit Grulda for 60 (225 left).
    You spend a 6 on Attack.
    You hit Grulda for 60 (165 left).
    Grulda: Top-heavy.
    Grulda is Stunned for 1 round.
    Grulda stands stunned.
    Round 2: 3, 3, 3.
    "
  `);
});

test('fire does not break it', () => {
  const fight = fightOf({ against: ['ogre'], foes: [{ intends: 'Smash', burning: 150 }] });
  expect(fight.end().log()).toContain('Grulda: Smash.');
});

test('but not its Club', () => {
  const fight = fightOf({ dice: [6, 6], against: ['ogre'] });
  expect(fight.spend(6, 'attack').spend(6, 'attack').end().log()).toMatchInlineSnapshot(`
    "
    You spend a 6 on Attack.
    You hit Grulda for 60 (225 left).
    You spend a 6 on Attack.
    You hit Grulda for 60 (165 left).
    Grulda: Club.
    Grulda hits you for 40 (85 left).
    Round 2: 3, 3, 3.
    "
  `);
});

test('the Spider poisons with what gets past Guard, and webs the best die', () => {
  const fight = fightOf({ dice: [6, 6, 6, 4, 4, 4, 2, 3, 6], against: ['spider'] });
  expect(fight.spend(6, 'guard').end().end().log()).toMatchInlineSnapshot(`
    "
    You spend a 6 on Guard.
    You gain 39 Guard.
    Silka: Bite.
    Silka hits you, and Guard stops all 30.
    Round 2: 4, 4, 4.
    Silka: Web.
    Silka hits you for 13 (112 left).
    You are Poisoned (2).
    The best die of the next roll will be a 1.
    Round 3: 1, 2, 3.
    "
  `);
});

test('the Sporeling weakens its slayer for the rest of the round', () => {
  const fight = fightOf({ against: ['sporeling', 'ogre'], foes: [{ hp: 10 }] });
  expect(fight.spend(3, 'attack', 0).spend(3, 'attack', 1).log()).toMatchInlineSnapshot(`
    "
    You spend a 3 on Attack.
    You hit Puff for 10 (0 left).
    Puff falls.
    Puff: Spores.
    You are Weak for 1 round.
    You spend a 3 on Attack.
    You hit Morgrub for 22 (263 left).
    "
  `);
});

test('the Gremlin King calls his court, and takes half while it stands', () => {
  const fight = fightOf({ against: ['gremlinKing'], foes: [{ intends: 'Whistle' }] });
  expect(fight.spend(3, 'attack').end().spend(3, 'attack').log()).toMatchInlineSnapshot(`
    "
    You spend a 3 on Attack.
    You hit King Snag for 45 (455 left).
    King Snag: Whistle.
    Nib the Gremlin joins the fight.
    Round 2: 3, 3, 3.
    You spend a 3 on Attack.
    You hit King Snag for 22 (433 left).
    "
  `);
});

test('one who is called takes a name that nobody in the fight has', () => {
  const namesWith = (name) =>
    fightOf({ against: ['gremlinKing', 'gremlin'], foes: [{ intends: 'Whistle' }, { name }] })
      .end()
      .state.foes.map((foe) => foe.name);
  for (const name of rules.foes.gremlin.names) expect(new Set(namesWith(name)).size).toBe(3);
});

test('the Skeleton drains what Guard lets through, and shields itself', () => {
  const fight = fightOf({ against: ['skeleton'], foes: [{ hp: 100 }] });
  expect(fight.spend(3, 'guard').end().end().spend(3, 'attack').log()).toMatchInlineSnapshot(`
    "
    You spend a 3 on Guard.
    You gain 27 Guard.
    Marrow: Slash.
    Marrow hits you for 17 (27 stopped, 108 left).
    Marrow regains 17 HP (117).
    Round 2: 3, 3, 3.
    Marrow: Shield.
    Marrow gains 50 Guard.
    Round 3: 3, 3, 3.
    You spend a 3 on Attack.
    You hit Marrow, and Guard stops all 45.
    "
  `);
});

test('the Wraith takes half from the dice that do not match the round', () => {
  const fight = fightOf({ dice: [3, 4], against: ['wraith'] });
  expect(fight.spend(3, 'attack').spend(4, 'attack').log()).toMatchInlineSnapshot(`
    "
    You spend a 3 on Attack.
    You hit Sorrow for 45 (120 left).
    You spend a 4 on Attack.
    You hit Sorrow for 25 (95 left).
    "
  `);
});

test('the Cultist makes every monster stronger each round', () => {
  const fight = fightOf({ against: ['cultist', 'imp'], own: { hp: 999 } });
  expect(fight.end().end().log()).toMatchInlineSnapshot(`
    "
    Brother Ash: Knife.
    Brother Ash hits you for 24 (975 left).
    Flicker: Spark.
    Flicker hits you for 15 (960 left).
    You are Burning (14).
    Brother Ash: Chants.
    Brother Ash’s blows gain 5.
    Flicker’s blows gain 5.
    Round 2: 3, 3, 3.
    Fire burns you for 14 (946 left).
    Brother Ash: Ward.
    Brother Ash gains 35 Guard.
    Flicker: Fork.
    Flicker hits you for 47 (899 left).
    Brother Ash: Chants.
    Brother Ash’s blows gain 5.
    Flicker’s blows gain 5.
    Round 3: 3, 3, 3.
    "
  `);
});

test('the Mimic bites back, except when it gapes', () => {
  const fight = fightOf({ against: ['mimic'], foes: [{ intends: 'Gape' }] });
  expect(fight.spend(3, 'attack').end().spend(3, 'attack').log()).toMatchInlineSnapshot(`
    "
    You spend a 3 on Attack.
    You hit Hinge for 45 (275 left).
    Hinge: Bites back.
    Hinge hits you for 7 (118 left).
    Hinge: Gape.
    Hinge is Open for 1 round.
    Round 2: 3, 3, 3.
    You spend a 3 on Attack.
    You hit Hinge for 67 (208 left).
    "
  `);
});

test('the Lich seals the last action used', () => {
  const fight = fightOf({ against: ['lich'] });
  expect(fight.spend(3, 'attack').spend(3, 'guard').end().log()).toMatchInlineSnapshot(`
    "
    You spend a 3 on Attack.
    You hit Morvath for 45 (620 left).
    You spend a 3 on Guard.
    You gain 27 Guard.
    Morvath: Bolt.
    Morvath hits you for 17 (27 stopped, 108 left).
    Morvath: Seals.
    Guard is sealed for a round.
    Round 2: 3, 3, 3.
    "
  `);
  expect([fight.whyNot(3, 'guard'), fight.whyNot(3, 'attack')]).toEqual(['actionResting', undefined]);
});

test('the Imp dodges the first blow of a round, and sets you burning', () => {
  const fight = fightOf({ against: ['imp'], foes: [{ intends: 'Spark' }], own: { hp: 999 } });
  expect(fight.spend(3, 'attack').spend(3, 'attack').end().end().log()).toMatchInlineSnapshot(`
    "
    You spend a 3 on Attack.
    Soot dodges.
    You spend a 3 on Attack.
    You hit Soot for 45 (85 left).
    Soot: Spark.
    Soot hits you for 15 (984 left).
    You are Burning (14).
    Round 2: 3, 3, 3.
    Fire burns you for 14 (970 left).
    Soot: Fork.
    Soot hits you for 42 (928 left).
    Round 3: 3, 3, 3.
    "
  `);
});

test('the Golem takes less from each blow', () => {
  const fight = fightOf({ against: ['golem'] });
  expect(fight.spend(3, 'attack').spend(3, 'attack').log()).toMatchInlineSnapshot(`
    "
    You spend a 3 on Attack.
    You hit Slag for 31 (369 left).
    You spend a 3 on Attack.
    You hit Slag for 31 (338 left).
    "
  `);
});

test('the Hellhound bites harder for each blow that it takes', () => {
  const fight = fightOf({ against: ['hound'] });
  expect([
    fight.intent(),
    fight.spend(3, 'attack').intent(),
    fight.spend(3, 'attack').intent(),
  ]).toMatchInlineSnapshot(`
    [
      "25 damage.",
      "33 damage.",
      "41 damage.",
    ]
  `);
});

test('the Cinderling bursts on its friends when slain', () => {
  const fight = fightOf({ against: ['cinder', 'golem'], foes: [{ hp: 10 }] });
  expect(fight.spend(3, 'attack').log()).toMatchInlineSnapshot(`
    "
    You spend a 3 on Attack.
    You hit Fuse for 10 (0 left).
    Fuse falls.
    Fuse: Volatile.
    Fuse hits Anvil for 80 (320 left).
    "
  `);
});

test('and on you if it is left too long', () => {
  const fight = fightOf({ against: ['cinder'], foes: [{ intends: 'Explode' }], own: { hp: 999 } });
  expect(fight.end().log()).toMatchInlineSnapshot(`
    "
    Fuse: Explode.
    Fuse hits you for 146 (853 left).
    Fuse is gone.
    The fight is won.
    "
  `);
});

test('the Dragon turns to its fiercer pattern at half its HP', () => {
  const fight = fightOf({ against: ['dragon'], foes: [{ hp: 510, maxHP: 1000 }] });
  expect([fight.intent(), fight.spend(3, 'attack').intent()]).toMatchInlineSnapshot(`
    [
      "2 × 46 damage.",
      "3 × 40 damage.",
    ]
  `);
});
