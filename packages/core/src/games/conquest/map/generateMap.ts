import { type Dice, oneOf } from '../../../dice/Dice.ts';
import type { ConquestRules, MapRules } from '../rules/Ruleset.ts';
import type { MapSize, Side } from '../state.ts';
import { type Coord, coordAt, stepsBetween, xOf, yOf } from './coords.ts';
import { isFairMap } from './isFairMap.ts';
import { clumps } from './noise.ts';
import { TERRAIN_MARKS, type Terrain, type TerrainRows } from './terrain.ts';

export interface GameMap {
  readonly terrain: TerrainRows;
  readonly capitals: Record<Side, Coord>;
  readonly centre: Coord;
  /** Mirrored lair sites, the pair nearest to the capitals first. */
  readonly lairPairs: readonly (readonly [Coord, Coord])[];
}

export function generateMap(size: MapSize, dice: Dice, rules: ConquestRules): GameMap {
  for (;;) {
    const map = draftMap(size, dice, rules.map);
    if (isFairMap(map, rules.citySpacing)) return map;
  }
}

function draftMap(size: MapSize, dice: Dice, { capital, lairSites, shares }: MapRules): GameMap {
  const mirror = (at: Coord): Coord => coordAt(size - 1 - xOf(at), size - 1 - yOf(at));
  const capitals = { blue: capital, red: mirror(capital) };
  const centre = coordAt((size - 1) / 2, (size - 1) / 2);
  const lairPairs = lairSites[size].map((sites) => {
    const site = oneOf(dice, sites);
    return [site, mirror(site)] as const;
  });
  const lairs = [centre, ...lairPairs.flat()];
  const height = clumps(size, dice);
  const damp = clumps(size, dice);

  const terrainAt = (x: number, y: number): Terrain => {
    const at = coordAt(x, y);
    const fromCapital = Math.min(stepsBetween(at, capitals.blue), stepsBetween(at, capitals.red));
    if (fromCapital === 0 || lairs.includes(at)) return 'plains';
    const natural = naturalTerrain(height(x, y), damp(x, y), shares);
    if (fromCapital > 1) return natural;
    return natural === 'hills' || natural === 'mountains' ? 'hills' : 'plains';
  };
  const terrain = Array.from({ length: size }, (_, y) =>
    Array.from({ length: size }, (_, x) => TERRAIN_MARKS[terrainAt(x, y)]).join(''),
  );
  return { terrain, capitals, centre, lairPairs };
}

function naturalTerrain(height: number, damp: number, shares: MapRules['shares']): Terrain {
  if (height < shares.water) return 'water';
  if (height >= 1 - shares.mountains) return 'mountains';
  if (height >= 1 - shares.mountains - shares.hills) return 'hills';
  return damp < shares.forest ? 'forest' : 'plains';
}
