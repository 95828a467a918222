import { expect, test } from 'vitest';
import { Archer, ListOfUnits, Tile, Warrior, Worker } from '../../src/realm/index.ts';
import { grownCapacity } from '../../src/realm/ListOfUnits.ts';

const listOf = (units) => {
  const list = new ListOfUnits();
  for (const unit of units) list.add(unit);
  return list;
};
const positions = (units, among) => units.map((unit) => among.indexOf(unit));

test('a new tile is empty, no city and unimproved', () => {
  const tile = new Tile(3, 4);
  expect([tile.getX(), tile.getY(), tile.isCity(), tile.isImproved(), tile.getUnits()]).toEqual([
    3,
    4,
    false,
    false,
    [],
  ]);
  expect(Tile.getDistance(new Tile(0, 0), tile)).toBe(5);
});

test('the weakest enemy is the earliest arrival on a tie, or null', () => {
  const tile = new Tile(0, 0);
  new Worker(tile, 1, 'blue');
  expect(tile.selectWeakEnemy('blue')).toBeNull();
  new Warrior(tile, 30, 'red');
  const first = new Worker(tile, 10, 'green');
  new Archer(tile, 10, 'red');
  expect(tile.selectWeakEnemy('blue')).toBe(first);
});

test('a list grows by half and one, and keeps order without gaps', () => {
  expect([10, 16, 25].map(grownCapacity)).toEqual([16, 25, 38]);
  const tile = new Tile(0, 0);
  const units = Array.from(
    { length: 17 },
    (_, index) => new (index % 8 ? Worker : Archer)(tile, index + 1, 'blue'),
  );
  const list = listOf(units);
  expect(list.remove(units[1])).toBe(true);
  expect(list.remove(units[1])).toBe(false);
  expect(list.size()).toBe(16);
  expect(positions(list.getUnits(), units)).toEqual([...units.keys()].filter((index) => index !== 1));
  expect(positions(list.getArmy(), units)).toEqual([0, 8, 16]);
  expect(list.get(1)).toBe(units[2]);
  for (const index of [-1, 16, 0.5]) expect(() => list.get(index)).toThrow(RangeError);
});

test('remove takes the very object when it is held, and the first equal one otherwise', () => {
  const tile = new Tile(0, 0);
  const twins = Array.from({ length: 4 }, () => new Warrior(tile, 60, 'blue'));
  const list = listOf(twins.slice(0, 3));
  expect([list.indexOf(twins[2]), list.indexOf(new Warrior(tile, 1, 'blue'))]).toEqual([0, -1]);
  list.remove(twins[1]);
  expect(positions(list.getUnits(), twins)).toEqual([0, 2]);
  list.remove(twins[3]);
  expect(positions(list.getUnits(), twins)).toEqual([2]);
});
