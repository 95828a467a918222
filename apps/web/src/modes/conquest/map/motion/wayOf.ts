import {
  Atlas,
  type Coord,
  coordAt,
  isLand,
  stepsBetween,
  type TerrainRows,
  xOf,
  yOf,
} from '@lairlands/core/conquest/map';

/** The tiles that a figure is seen to walk through: straight if it can, and else round water and mountains. */
export function wayOf(terrain: TerrainRows, from: Coord, to: Coord): Coord[] {
  const atlas = Atlas.of({ terrain });
  const steps = stepsBetween(from, to);
  const between = (of: (at: Coord) => number, step: number): number =>
    Math.round(of(from) + ((of(to) - of(from)) * step) / steps);
  const crossed = Array.from({ length: steps }, (_, step) => coordAt(between(xOf, step), between(yOf, step)));
  if (crossed.every((at) => isLand(atlas.terrainAt(at)))) return [from, to];

  const nextFrom = atlas.ways(to, () => false);
  const way = [from];
  for (let at = from; at !== to; way.push(at)) at = nextFrom.get(at) ?? to;
  return way;
}
