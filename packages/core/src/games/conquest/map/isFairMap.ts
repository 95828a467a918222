import { type Coord, stepsBetween, xOf, yOf } from './coords.ts';
import type { GameMap } from './generateMap.ts';
import { Atlas, isLand } from './terrain.ts';

/** Whether all land is connected, two separate routes join the capitals, and each half has room. */
export function isFairMap(map: GameMap, citySpacing: number): boolean {
  const atlas = Atlas.of(map);
  const { blue, red } = map.capitals;
  const lairs = new Set([map.centre, ...map.lairPairs.flat()]);
  const open = atlas.tiles.filter((at) => isLand(atlas.terrainAt(at)) && !lairs.has(at));

  const cameFrom = atlas.ways(blue, (at) => lairs.has(at));
  if (cameFrom.size < open.length) return false;
  if ([...lairs].some((lair) => atlas.exits(lair).length < 3)) return false;

  const firstRoute = new Set<Coord>();
  for (let at = cameFrom.get(red); at && at !== blue; at = cameFrom.get(at)) firstRoute.add(at);
  if (!atlas.ways(blue, (at) => lairs.has(at) || firstRoute.has(at)).has(red)) return false;

  const sites = open.filter(
    (at) => xOf(at) + yOf(at) < map.terrain.length - 1 && stepsBetween(at, blue) >= citySpacing,
  );
  return sites.some((a) => sites.some((b) => stepsBetween(a, b) >= citySpacing));
}
