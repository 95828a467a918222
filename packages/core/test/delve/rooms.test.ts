import { expect, test } from 'vitest';
import { RELICS } from '../../src/fight/index.ts';
import { BARGAINS, describeRoom, doorsOf, summaryOf } from '../../src/games/delve/index.ts';
import { rules, runOf } from './runOf.ts';

const typesOn = ({ run }) => run.stage.offers.map(({ type }) => type);

test('a won fight carries HP over, and gives gold and one of three techniques that are new and the hero’s', () => {
  const table = runOf({ kind: 'thief', kit: { techniques: ['flurry'] } }).enter('fight', ['ogre']);
  table.rig(({ hero }) => ({ hero: { ...hero, hp: 50 } })).win();
  const offered = table.run.stage.offers.map(({ technique }) => technique);
  expect(table.run).toMatchObject({ hero: { hp: 50 }, gold: rules.gold.start + rules.gold.fight });
  expect(offered).toHaveLength(3);
  expect(offered).not.toContain('flurry');
  expect(offered.filter((id) => (rules.fight.techniques[id].hero ?? 'thief') !== 'thief')).toEqual([]);
  table.take('technique');
  expect(table.run).toMatchObject({
    stage: { type: 'doors' },
    hero: { kit: { techniques: ['flurry', offered[0]] } },
  });
});

test('a fourth technique replaces one, whose sharpening goes with it', () => {
  const kit = { techniques: ['bash', 'roar', 'parry'], sharpened: ['roar', 'attack'] };
  const table = runOf({ kit }).enter('fight', ['ogre']).win();
  const [{ technique }] = table.run.stage.offers;
  expect([table.take('technique'), table.take('technique', 'attack')]).toEqual([
    'chooseToForget',
    'chooseToForget',
  ]);
  table.take('technique', 'roar');
  expect(table.run.hero.kit).toMatchObject({
    techniques: ['bash', technique, 'parry'],
    sharpened: ['attack'],
  });
});

test('Whetstone: a technique comes sharpened', () => {
  const table = runOf({ kit: { relics: ['whetstone'] } })
    .enter('fight', ['ogre'])
    .win();
  table.take('technique');
  expect(table.run.hero.kit.sharpened).toEqual(table.run.hero.kit.techniques);
  expect(table.run.hero.kit.sharpened).toHaveLength(1);
});

test('a hard fight guards a relic, which comes before its spoils', () => {
  const table = runOf().enter('hard', ['ogre']).win();
  expect(typesOn(table)).toEqual(['relic']);
  table.take('relic');
  expect([table.run.hero.kit.relics.length, table.run.stage.type]).toEqual([1, 'spoils']);
});

test('a camp heals or sharpens', () => {
  const table = runOf({ hero: { hp: 10 } }).enter('camp');
  table.take('heal');
  expect(table.run).toMatchObject({ hero: { hp: 73 }, stage: { type: 'doors' } });
  expect(runOf().enter('camp').take('heal')).toBe('unhurt');
  expect(
    runOf({ kit: { sharpened: ['guard'] } })
      .enter('camp')
      .take('sharpen', 'guard'),
  ).toBe('chooseToSharpen');
});

test('Bedroll: a camp does both', () => {
  const table = runOf({ hero: { hp: 10 }, kit: { relics: ['bedroll'] } }).enter('camp');
  expect([table.take('heal'), table.take('heal'), table.take('sharpen', 'guard')]).toEqual([
    undefined,
    'noSuchOffer',
    undefined,
  ]);
  expect(table.run).toMatchObject({
    hero: { hp: 73, kit: { sharpened: ['guard'] } },
    stage: { type: 'doors' },
  });
});

test('a trader sells for as long as the gold lasts', () => {
  const { relic, technique } = rules.trader.prices;
  const table = runOf({ gold: relic + technique }).enter('trader');
  expect([table.take('relic'), table.take('technique'), table.take('sharpen', 'guard')]).toEqual([
    undefined,
    undefined,
    'notEnoughGold',
  ]);
  expect(table.run).toMatchObject({ gold: 0, stage: { type: 'trader' } });
});

test('a shrine offers only a bargain that the hero can bear', () => {
  for (const seed of ['01', '02', '03', '04', '05', '06']) {
    const table = runOf({ seed, gold: 0, hero: { hp: 1 } }).enter('shrine');
    expect(table.take('bargain')).toBeUndefined();
  }
});

test('a shrine skips a bargain that would give nothing', () => {
  const offeredTo = (setup) => {
    const seeds = Array.from({ length: 40 }, (_, seed) => String(seed));
    const offers = seeds.flatMap(
      (seed) => runOf({ seed, gold: 500, ...setup }).enter('shrine').run.stage.offers,
    );
    return new Set(offers.map(({ bargain }) => bargain));
  };
  expect(offeredTo({ hero: { hp: 100 }, kit: { techniques: ['bash'], relics: ['hook'] } })).toEqual(
    new Set(BARGAINS),
  );
  const kit = { techniques: ['bash'], sharpened: ['attack', 'guard', 'bash'], relics: RELICS };
  expect(offeredTo({ kit })).toEqual(new Set(['gildedIdol']));
});

test('the stairs raise full HP and heal part of what is missing', () => {
  const table = runOf({ hero: { hp: 35 } })
    .enter('boss', ['gremlinKing'])
    .win();
  for (const _ of ['hoard', 'spoils']) table.give('leave');
  expect(table.run).toMatchObject({ floor: 1, hero: { hp: 115, maxHP: 135 }, stage: { type: 'doors' } });
  expect(table.run.map.at(-1)).toEqual([{ kind: 'boss', foes: ['lich'], doors: [] }]);
  expect(table.events).toContainEqual({ type: 'descended', floor: 1, hp: 115, maxHP: 135, healed: 80 });
});

test('slaying the last boss wins, and falling ends the run', () => {
  const won = runOf().enter('boss', ['dragon']);
  won.run = { ...won.run, floor: 2 };
  expect(won.win().run.result).toBe('won');
  expect(summaryOf(won.run).score).toBe(rules.score.room + rules.score.win + 125);
  const lost = runOf({ hero: { hp: 1 } }).enter('fight', ['ogre']);
  lost.give('endRound');
  expect([lost.run.result, summaryOf(lost.run).score, lost.give('endRound')]).toEqual([
    'lost',
    0,
    'matchOver',
  ]);
});

test('a monster is met even if it is only called, and has gone by the fight’s end', () => {
  const table = runOf().enter('boss', ['lich']);
  const step = rules.fight.foes.lich.pattern.findIndex(({ title }) => title === 'Raise dead');
  table.rig(({ foes }) => ({ foes: [{ ...foes[0], step }] })).give('endRound');
  expect(table.win().run.met).toEqual(['lich', 'skeleton']);
});

test('a run that ends in a fight scores the rooms behind it, and the share of the monsters’ HP that is gone', () => {
  const { room, hard } = rules.score;
  const table = runOf().enter('fight', ['ogre', 'ogre']);
  const behind = ['hard', 'camp'].map((kind) => ({ kind, lane: 0, foes: [], lost: 0, rounds: 2 }));
  table.run = { ...table.run, visits: [...behind, ...table.run.visits] };
  table.rig(({ foes }) => ({ foes: [foes[0], { ...foes[1], hp: 0 }] })).give('giveUp');
  const wounds = Math.floor((room - 1) / 2);
  expect(summaryOf(table.run)).toEqual({
    rooms: 2,
    rounds: 5,
    points: { rooms: 2 * room, hard, wounds, win: 0, hp: 0 },
    score: 2 * room + hard + wounds,
  });
});

test('a door says what its room gives this hero', () => {
  const { run } = runOf();
  const { amount } = runOf().enter('camp').run.stage.offers[0];
  expect(
    [run, runOf({ kit: { relics: ['bedroll'] } }).run].map((each) => describeRoom(each, 'camp')),
  ).toEqual([
    `Rest for up to ${amount} HP, or sharpen an action.`,
    `Rest for up to ${amount} HP, and sharpen an action.`,
  ]);
  expect(describeRoom(run, 'boss')).toContain(`Win ${rules.gold.boss} gold`);
  expect(describeRoom({ ...run, floor: rules.floors.length - 1 }, 'boss')).toBe(
    'Slay it, and the Delve is won.',
  );
});

test('each depth has its twist', () => {
  const fightAt = (depth) => runOf({ depth }).enter('fight', ['ogre']).run.stage.fight;
  const restAt = (depth) => runOf({ depth }).enter('camp').run.stage.offers[0].amount;
  expect(fightAt(1).foes[0].hp).toBeLessThan(fightAt(2).foes[0].hp);
  expect(fightAt(3).hardship.rageFrom).toBeLessThan(fightAt(2).hardship.rageFrom);
  expect(restAt(4)).toBeLessThan(restAt(3));
  expect([fightAt(4).dice.length, fightAt(5).dice.length]).toEqual([3, 2]);
});

test('only a door that the last room has can be taken, and every room can be reached', () => {
  for (const seed of ['01', '02', '03', '04']) {
    const table = runOf({ seed });
    for (const [row, rooms] of table.run.map.slice(1).entries())
      expect(new Set(table.run.map[row].flatMap(({ doors }) => doors)).size).toBe(rooms.length);
    table.give('enter', { lane: 0 });
    table.win().give('leave');
    expect([doorsOf(table.run).includes(2), table.give('enter', { lane: 2 })]).toEqual([false, 'noSuchDoor']);
  }
});

test('undo takes dice back as far as the last roll', () => {
  const table = runOf({ kind: 'thief' })
    .enter('fight', ['ogre'])
    .rig(() => ({ dice: [1, 2, 4, 6] }));
  const { fight } = table.run.stage;
  table.give('spend', { die: 6, action: 'attack', target: 0 });
  table.give('spend', { die: 2, action: 'guard' });
  expect([table.give('undo'), table.give('undo'), table.give('undo')]).toEqual([
    undefined,
    undefined,
    'noDieToTakeBack',
  ]);
  expect(table.run.stage.fight).toEqual(fight);
  table.give('spend', { die: 1, action: 'skill', target: 0 });
  expect(table.give('undo')).toBe('noDieToTakeBack');
});

test('a shared dungeon deals all runs the same map and offers, and each its own dice', () => {
  const played = ['01', '02'].map((seed) => {
    const table = runOf({ seed, sharedSeed: 'day' });
    const rolls = [];
    table.give('enter', { lane: 1 });
    for (const _ of [1, 2]) {
      rolls.push(table.run.stage.fight.dice);
      table.rig(({ hero }) => ({ hero: { ...hero, guard: 999 } })).give('endRound');
    }
    return { rolls, map: table.run.map, offers: table.win().run.stage.offers };
  });
  expect(played[0]).toMatchObject({ map: played[1].map, offers: played[1].offers });
  expect(played[0].rolls).not.toEqual(played[1].rolls);
  expect(runOf({ sharedSeed: 'another day' }).run.map).not.toEqual(played[0].map);
});
