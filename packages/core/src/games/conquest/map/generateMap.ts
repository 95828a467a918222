import { type Dice, oneOf } from '../../../dice/Dice.ts';
import type { MapSize, Side } from '../state.ts';
import { type Coord, coordAt, stepsBetween, xOf, yOf } from './coords.ts';
import { isPlayable } from './isPlayable.ts';
import { clumps } from './noise.ts';
import { TERRAIN_MARKS, type Terrain, type TerrainRows } from './terrain.ts';

export interface GameMap {
  readonly terrain: TerrainRows;
  readonly capitals: Record<Side, Coord>;
  readonly centre: Coord;
  /** Mirrored lair sites, the pair nearest to the capitals first. */
  readonly lairPairs: readonly (readonly [Coord, Coord])[];
}

const CAPITAL = 'c3';

/** Where blue's lair of each pair may lie: one near home, the rest on the contested flanks. */
const LAIR_SITES: Record<MapSize, readonly (readonly Coord[])[]> = {
  11: [
    ['b6', 'c6', 'f2'],
    ['i2', 'i3', 'j2', 'j3'],
  ],
  13: [
    ['b7', 'c7', 'g2', 'g3'],
    ['j3', 'k2', 'k3', 'k4', 'l2'],
  ],
  17: [
    ['c7', 'd7', 'g3', 'g4'],
    ['n3', 'o3', 'o4', 'p2'],
    ['c11', 'd11', 'e11'],
  ],
};

/** The share of the map that each terrain takes before room is cleared around the sites. */
const SHARES = { water: 0.15, mountains: 0.07, hills: 0.13, forest: 0.24 };

export function generateMap(size: MapSize, dice: Dice): GameMap {
  for (;;) {
    const map = draftMap(size, dice);
    if (isPlayable(map)) return map;
  }
}

function draftMap(size: MapSize, dice: Dice): GameMap {
  const mirror = (at: Coord): Coord => coordAt(size - 1 - xOf(at), size - 1 - yOf(at));
  const capitals = { blue: CAPITAL, red: mirror(CAPITAL) };
  const centre = coordAt((size - 1) / 2, (size - 1) / 2);
  const lairPairs = LAIR_SITES[size].map((sites) => {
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
    const natural = naturalTerrain(height(x, y), damp(x, y));
    if (fromCapital > 1) return natural;
    return natural === 'hills' || natural === 'mountains' ? 'hills' : 'plains';
  };
  const terrain = Array.from({ length: size }, (_, y) =>
    Array.from({ length: size }, (_, x) => TERRAIN_MARKS[terrainAt(x, y)]).join(''),
  );
  return { terrain, capitals, centre, lairPairs };
}

function naturalTerrain(height: number, damp: number): Terrain {
  if (height < SHARES.water) return 'water';
  if (height >= 1 - SHARES.mountains) return 'mountains';
  if (height >= 1 - SHARES.mountains - SHARES.hills) return 'hills';
  return damp < SHARES.forest ? 'forest' : 'plains';
}
