import { describe, expect, test } from 'vitest';
import { Archer, Settler, Tile, Warrior, Worker } from '../../src/realm/index.ts';

const at = (x, y = 0) => new Tile(x, y);

describe('a unit', () => {
  test('stands on its tile from the start, with no public field', () => {
    const tile = at(0);
    const unit = new Archer(tile, 35, 'blue');
    expect(tile.getUnits()[0]).toBe(unit);
    expect(unit.getPosition()).toBe(tile);
    expect([unit.getHP(), unit.getFaction(), Object.keys(unit), Object.keys(tile)]).toEqual([
      35,
      'blue',
      [],
      [],
    ]);
  });

  test('cannot be made where the tile will not admit it', () => {
    const tile = at(0);
    new Warrior(tile, 60, 'red');
    expect(() => new Archer(tile, 35, 'blue')).toThrow();
    expect(tile.getUnits()).toHaveLength(1);
  });

  test.each([
    [Warrior, 1, 1, true],
    [Warrior, 2, 0, false],
    [Archer, 2, 2, true],
    [Archer, 3, 0, false],
    [Settler, 2, 2, true],
    [Settler, 0, 3, false],
    [Worker, 2, 2, true],
    [Worker, 3, 0, false],
  ])('%o moving by %i,%i gives %s', (Kind, x, y, moves) => {
    const [from, to] = [at(0), at(x, y)];
    const unit = new Kind(from, 10, 'blue');
    expect(unit.moveTo(to)).toBe(moves);
    expect(unit.getPosition()).toBe(moves ? to : from);
    expect([from.getUnits().length, to.getUnits().length]).toEqual(moves ? [0, 1] : [1, 0]);
  });

  test('moving to its own tile keeps its place in the order of arrival', () => {
    const tile = at(0);
    const first = new Warrior(tile, 60, 'blue');
    new Worker(tile, 20, 'blue');
    expect(first.moveTo(tile)).toBe(true);
    expect(tile.getUnits().indexOf(first)).toBe(0);
  });

  test('only military is kept out, and only by enemy military', () => {
    const [held, worked] = [at(1), at(0, 1)];
    new Warrior(held, 60, 'red');
    new Worker(worked, 20, 'red');
    expect(new Warrior(at(0), 60, 'blue').moveTo(held)).toBe(false);
    expect(new Settler(at(0), 20, 'blue').moveTo(held)).toBe(true);
    expect(new Archer(at(0), 35, 'red').moveTo(held)).toBe(true);
    expect(new Warrior(at(0), 60, 'blue').moveTo(worked)).toBe(true);
  });

  test.each([
    [Worker, false, 10],
    [Worker, true, 9],
    [Archer, false, 10],
    [Warrior, false, 8],
    [Warrior, true, 7.2],
  ])('%o, on a city: %s, loses %d to a blow of 10', (Kind, city, loss) => {
    const tile = at(0);
    if (city) tile.foundCity();
    const unit = new Kind(tile, 50, 'blue');
    unit.receiveDamage(10);
    expect(unit.getHP()).toBeCloseTo(50 - loss, 10);
  });

  test('negative damage throws', () => {
    expect(() => new Warrior(at(0), 60, 'blue').receiveDamage(-1)).toThrow(RangeError);
  });

  test('at 0 HP it leaves its tile and can neither move nor act', () => {
    const [tile, next] = [at(0), at(1)];
    const [archer, enemy] = [new Archer(tile, 15, 'blue'), new Worker(next, 20, 'red')];
    archer.receiveDamage(15);
    archer.takeAction(next);
    archer.rest(10, 35);
    expect([
      tile.getUnits(),
      archer.moveTo(next),
      archer.moveTo(tile),
      archer.getArrows(),
      archer.getHP(),
      enemy.getHP(),
    ]).toEqual([[], false, false, 5, 0, 20]);
  });

  test('equals needs the same class, tile, HP and faction, and the same jobs or arrows', () => {
    const tile = at(0);
    const worker = new Worker(tile, 20, 'blue');
    expect(worker.equals(new Worker(tile, 20, 'blue'))).toBe(true);
    const others = [
      new Settler(tile, 20, 'blue'),
      new Worker(at(1), 20, 'blue'),
      new Worker(tile, 19, 'blue'),
      new Worker(tile, 20, 'red'),
      new Worker(tile, 20, 'blue', 1),
      null,
    ];
    expect(others.filter((other) => worker.equals(other))).toEqual([]);
    const [a, b] = [new Archer(tile, 35, 'blue'), new Archer(tile, 35, 'blue')];
    expect(a.equals(b)).toBe(true);
    a.takeAction(tile);
    expect(a.equals(b)).toBe(false);
  });
});

describe('takeAction', () => {
  test('a Settler founds a city on its own tile and is spent', () => {
    const [tile, other] = [at(0), at(1)];
    const [settler, twin] = [new Settler(tile, 20, 'blue'), new Settler(tile, 20, 'blue')];
    settler.takeAction(other);
    expect([tile.isCity(), other.isCity()]).toEqual([false, false]);
    settler.takeAction(tile);
    twin.takeAction(tile);
    expect([tile.isCity(), settler.moveTo(other), tile.getUnits().length]).toEqual([true, false, 1]);
    expect(tile.getUnits()[0]).toBe(twin);
  });

  test('a Worker improves only its own unimproved tile, and the tenth job spends it', () => {
    const worker = new Worker(at(0), 20, 'blue');
    for (let job = 1; job <= 10; job++) {
      const tile = at(job);
      worker.takeAction(tile);
      expect(tile.isImproved()).toBe(false);
      worker.moveTo(tile);
      worker.takeAction(tile);
      worker.takeAction(tile);
      expect([tile.isImproved(), worker.getJobs(), tile.getUnits().length]).toEqual([
        true,
        job,
        job < 10 ? 1 : 0,
      ]);
    }
  });

  test('military hits the weakest enemy in range, and nobody strikes back', () => {
    const [near, far] = [at(1, 1), at(2)];
    const warrior = new Warrior(at(0), 60, 'blue');
    const units = [
      warrior,
      new Archer(near, 35, 'red'),
      new Worker(near, 30, 'red'),
      new Worker(near, 5, 'blue'),
      new Worker(far, 20, 'red'),
    ];
    warrior.takeAction(near);
    warrior.takeAction(far);
    expect(units.map((unit) => unit.getHP())).toEqual([60, 35, 10, 5, 20]);
  });

  test('an attack from an improved tile is 5% stronger', () => {
    const [from, to] = [at(0), at(2, 2)];
    from.buildImprovement();
    const enemy = new Archer(to, 35, 'red');
    new Archer(from, 35, 'blue').takeAction(to);
    expect(enemy.getHP()).toBe(19.25);
  });

  test('an Archer spends arrows on anything, and refills instead of attacking when it has none', () => {
    const tile = at(1);
    const [archer, enemy] = [new Archer(at(0), 35, 'blue'), new Worker(tile, 20, 'red')];
    for (let shot = 1; shot <= 5; shot++) archer.takeAction(at(shot, 1));
    expect(archer.getArrows()).toBe(0);
    archer.takeAction(tile);
    expect([archer.getArrows(), enemy.getHP()]).toEqual([5, 20]);
  });
});
