import { expect, test } from 'vitest';
import { describeUnit } from '../../../src/games/conquest/arts/index.ts';
import { lossesOf } from '../../../src/games/conquest/chronicle/index.ts';
import { incomeOf } from '../../../src/games/conquest/economy/index.ts';
import { ALL_FACTIONS } from '../../../src/games/conquest/index.ts';
import { armorCover } from '../../../src/realm/stats.ts';
import { blowIn, SECOND, secondFrom, withChanges } from './secondFrom.ts';

const { units, counters, overreach } = SECOND;
const kindsWith = (key) =>
  Object.entries(units).flatMap(([kind, row]) => (row[key] ? [[kind, row[key]]] : []));
const plainBlow = (kind, target) => units[kind].attack * armorCover(units[target].armor);

test.each(kindsWith('needs'))('a %s needs the art of %s', (kind, art) => {
  const faction = units[kind].faction ?? 'greeks';
  const recruit = (arts) => secondFrom('Cap', { blue: { gold: 200, arts, faction } }).recruit('a1', kind);
  expect([recruit([]), recruit([art])]).toEqual(['needsArt', [expect.stringMatching(/^Capital recruits /)]]);
});

test.each(kindsWith('faction'))('only one faction has the %s: the %s', (kind, owner) => {
  const refusal = (faction) => secondFrom('Cap', { blue: { gold: 200, faction } }).recruit('a1', kind);
  expect(ALL_FACTIONS.filter((faction) => refusal(faction) !== 'otherFaction')).toEqual([owner]);
});

test.each([
  ['Rider a:99', 'rider', 'archer', counters.horse.bow],
  ['Rider catapult:99', 'rider', 'catapult', counters.horse.engine],
  ['Cart k:99', 'warCart', 'worker', counters.horse.civilian],
  ['Spear rider:99', 'spearman', 'rider', counters.spear.horse],
  ['Hoplite cart:99', 'hoplite', 'warCart', counters.spear.horse],
  ['A spear:99', 'archer', 'spearman', counters.bow.spear],
  ['W hoplite:99', 'warrior', 'hoplite', counters.foot.spear],
])('in %s the blow is a counter', (drawing, kind, target, factor) => {
  expect(factor).toBeGreaterThan(1);
  expect(blowIn(drawing)).toBeCloseTo(plainBlow(kind, target) * factor);
});

test('a blow at one’s own arm is plain', () => {
  expect(blowIn('Rider rider:99')).toBeCloseTo(plainBlow('rider', 'rider'));
});

test('a Catapult shoots far, but not after moving', () => {
  const { range } = units.catapult;
  const match = secondFrom(`Catapult+Catapult ${'. '.repeat(range - 1)} k:99 k`);
  const [near, far] = Object.keys(match.state.stacks).slice(1);
  expect(match.act('a1', far)).toBe('outOfRange');
  match.move('a1', 'b1');
  expect([match.act('b1', near), match.act('a1', near)]).toEqual([
    'movedToShoot',
    [expect.stringContaining('hits')],
  ]);
});

test('a Catapult deals a share to the other enemies of a stack, and earns each kill', () => {
  const match = secondFrom('Catapult . w:1+a:2+k:99+K');
  match.act('a1', 'c1');
  const { attack, siege } = units.catapult;
  expect(match.kinds('c1')).toEqual(['worker', 'worker']);
  expect(match.unit('c1').hp).toBeCloseTo(99 - attack * siege * (counters.engine?.civilian ?? 1));
  expect([match.wounds('c1')[1], match.side('blue').glory]).toEqual([0, 2 * SECOND.glory.kill]);
});

test.each([
  ['a kill', 'Jaguar:1 k:1', 1 + units.jaguar.feeds],
  ['a raider', 'Jaguar:1 raider:1', 1 + units.jaguar.feeds],
  ['no more than its wounds', `Jaguar:${units.jaguar.hp - 1} k:1`, units.jaguar.hp],
  ['nothing from a wound', 'Jaguar:1 k:99', 1],
])('a Jaguar feeds on %s', (_, drawing, hp) => {
  const match = secondFrom(drawing);
  match.act('a1', 'b1');
  expect(match.unit('a1').hp).toBe(Math.min(hp, units.jaguar.hp));
});

test('a Hoplite is stronger with or beside another of its side', () => {
  const gain = (drawing) => blowIn(drawing) / blowIn('Hoplite k:99');
  for (const drawing of ['Hoplite+Hoplite k:99', 'Hoplite k:99 \n Hoplite .'])
    expect(gain(drawing)).toBeCloseTo(units.hoplite.phalanx);
  for (const drawing of ['Hoplite k:99 Hoplite', 'Hoplite k:99 \n hoplite Spear'])
    expect(gain(drawing)).toBe(1);
});

test('a Reaver wrecks the improvement that it stands on by an enemy city, for gold', () => {
  const match = secondFrom('city farm+Reaver farm+Reaver farm+W', { blue: { gold: 0 } });
  expect([match.toil('c1'), match.toil('d1'), match.toil('c1', 'b1')]).toEqual([
    'nothingToPillage',
    'noSideline',
    'ownTileOnly',
  ]);
  expect(match.toil('b1')).toEqual([
    'Blue’s Reaver pillages the farm at b1.',
    `Blue gains ${units.reaver.pillage} gold for the pillage.`,
  ]);
  expect([match.state.improved.b1, match.side('blue').gold, match.toil('b1')]).toEqual([
    undefined,
    units.reaver.pillage,
    'unitDone',
  ]);
  match.endTurn();
  expect(lossesOf(match.chronicle, 'red')).toMatchObject([{ type: 'pillaged' }]);
});

test('a Legionary improves its tile in place of a blow', () => {
  const match = secondFrom('n+Legion w farm+Legion');
  expect([match.toil('a1'), match.act('a1', 'b1'), match.toil('c1')]).toEqual([
    ['Blue’s Legionary builds a mine at a1.'],
    'unitDone',
    'alreadyImproved',
  ]);
});

test('each soldier beyond so many costs more upkeep, and neither the hero nor civilians count', () => {
  const upkeep = (soldiers) =>
    -incomeOf(secondFrom(`H K ${'W '.repeat(soldiers)}`).state, 'blue').gold.upkeep;
  const each = units.warrior.upkeep;
  expect(upkeep(overreach.soldiers)).toBe(overreach.soldiers * each);
  expect(upkeep(overreach.soldiers + 2)).toBe((overreach.soldiers + 2) * each + 2 * overreach.upkeep);
});

test('a unit’s text names whom it beats, those of a kind together', () => {
  withChanges({ counters: { horse: { bow: 1.5, engine: 1.5, civilian: 2 } } });
  expect(describeUnit({ rules: 2 }, 'rider')).toBe(
    'Horsemen deal 50% more to Archers and Catapults, and 100% more to civilians.',
  );
});
