import { describe, expect, test } from 'vitest';
import { whyNotFound } from '../../src/games/conquest/economy/index.ts';
import { enemyOf, MAP_SIZES } from '../../src/games/conquest/index.ts';
import { Atlas, coordAt, isLand, stepsBetween, xOf, yOf } from '../../src/games/conquest/map/index.ts';
import { unitsOf } from '../../src/games/conquest/units/index.ts';
import { FairDice, gameOf } from '../../src/index.ts';
import { RULES } from './conquestFrom.ts';

const PICKS = [
  { faction: 'romans', hero: 'thief', name: 'Ada' },
  { faction: 'romans', hero: 'thief', name: 'Rex' },
];

describe.each(MAP_SIZES)('a map %i wide', (size) => {
  const starts = Array.from(
    { length: 20 },
    (_, seed) =>
      gameOf({ mode: 'conquest' }).start({ size, fog: false }, PICKS, new FairDice(`map${seed}`)).state,
  );
  const mirror = (at) => coordAt(size - 1 - xOf(at), size - 1 - yOf(at));

  test('is square, differs by the dice, and is the same when turned half around', () => {
    expect(new Set(starts.map(({ terrain }) => terrain.join())).size).toBe(starts.length);
    for (const { terrain, lairs, sides, units } of starts) {
      expect(terrain.map((row) => row.length)).toEqual(Array(size).fill(size));
      expect([...terrain.join('')].reverse().join('')).toBe(terrain.join(''));
      expect([sides.blue.capital, sides.red.capital]).toEqual(['c3', mirror('c3')]);
      for (const at of Object.keys(lairs))
        expect(lairs[mirror(at)].monster.kind).toBe(lairs[at].monster.kind);
      for (const serial of [1, 2, 3, 4]) expect(units[`r${serial}`].at).toBe(mirror(units[`b${serial}`].at));
    }
  });

  test('connects all land, and no one tile parts the capitals', () => {
    for (const state of starts) {
      const atlas = Atlas.of(state);
      const land = atlas.tiles.filter((at) => isLand(atlas.terrainAt(at)) && !state.lairs[at]);
      expect(atlas.ways('c3', (at) => at in state.lairs).size).toBe(land.length);
      const parting = land.filter(
        (cut) => !atlas.ways('c3', (at) => at === cut || at in state.lairs).has(mirror('c3')),
      );
      expect(parting).toEqual([mirror('c3')]);
    }
  });

  test('has open land around the capital and room for two more cities', () => {
    for (const state of starts) {
      const atlas = Atlas.of(state);
      for (const at of atlas.within('c3', 1)) expect(['plains', 'hills']).toContain(atlas.terrainAt(at));
      const sites = atlas.tiles.filter(
        (at) => xOf(at) + yOf(at) < size - 1 && !whyNotFound(state, at, 'blue'),
      );
      expect(sites.some((a) => sites.some((b) => stepsBetween(a, b) >= 3))).toBe(true);
    }
  });

  test('has a sealed Ogre at the centre, no Ogre in the nearest pair, and a name for each monster', () => {
    for (const { lairs } of starts) {
      const centre = coordAt((size - 1) / 2, (size - 1) / 2);
      expect(lairs[centre]).toMatchObject({
        monster: { kind: 'ogre', hp: 200 },
        opens: RULES.centreLair.opens,
      });
      const nearest = Object.keys(lairs)
        .filter((at) => at !== centre)
        .sort((a, b) => stepsBetween(a, 'c3') - stepsBetween(b, 'c3'))[0];
      expect(lairs[nearest].monster.kind).not.toBe('ogre');
      expect(new Set(Object.values(lairs).map(({ monster }) => monster.name)).size).toBe(size === 17 ? 7 : 5);
    }
  });

  test('starts either side, each with its four units, and the second with more gold', () => {
    expect(new Set(starts.map(({ starter }) => starter)).size).toBe(2);
    for (const state of starts) {
      const { gold, secondPlayerGold } = RULES.start;
      const income = RULES.gold.capital + RULES.gold.plains - RULES.units.warrior.upkeep;
      expect([state.sides[state.active].gold, state.sides[enemyOf(state.active)].gold]).toEqual([
        gold + income,
        gold + secondPlayerGold,
      ]);
      expect(unitsOf(state, 'red').map(({ kind }) => kind)).toEqual(['hero', 'warrior', 'worker', 'settler']);
      expect(state.cities.c3.name).not.toBe(state.cities[mirror('c3')].name);
    }
  });
});
