import { type Coord, xOf, yOf } from '@lairlands/core/conquest/map';
import { type Point, TILE } from './geometry.ts';

interface Edge {
  readonly tile: Point;
  readonly from: Point;
  readonly to: Point;
}

const SIDES_OF_A_TILE = [
  { outside: [0, -1], from: [0, 0], to: [1, 0] },
  { outside: [1, 0], from: [1, 0], to: [1, 1] },
  { outside: [0, 1], from: [1, 1], to: [0, 1] },
  { outside: [-1, 0], from: [0, 1], to: [0, 0] },
] as const;

function edgesOf(tiles: Iterable<Coord>): Edge[] {
  const points = [...new Set(tiles)].map((at) => ({ x: xOf(at), y: yOf(at) }));
  const inside = new Set(points.map(({ x, y }) => `${x} ${y}`));
  return points.flatMap((tile) =>
    SIDES_OF_A_TILE.filter(({ outside }) => !inside.has(`${tile.x + outside[0]} ${tile.y + outside[1]}`)).map(
      ({ from, to }) => ({
        tile,
        from: { x: tile.x + from[0], y: tile.y + from[1] },
        to: { x: tile.x + to[0], y: tile.y + to[1] },
      }),
    ),
  );
}

function leaves({ from }: Edge, corner: Point): boolean {
  return from.x === corner.x && from.y === corner.y;
}

function along({ from, to }: Edge, share: number): string {
  return `${Math.round((from.x + (to.x - from.x) * share) * TILE)} ${Math.round((from.y + (to.y - from.y) * share) * TILE)}`;
}

/** A path round `tiles`. Each corner is rounded over `rounding` of a tile, a half at most. */
export function outline(tiles: Iterable<Coord>, rounding: number): string {
  const edges = edgesOf(tiles);
  let path = '';
  for (let first = edges.pop(); first; first = edges.pop()) {
    path += `M${along(first, rounding)}`;
    for (let edge: Edge | undefined = first; edge; ) {
      const { to: corner, tile }: Edge = edge;
      path += `L${along(edge, 1 - rounding)}`;
      // Where two patches touch at a corner, cross to the other one: units can step between them.
      const onward = edges.findIndex((next) => next.tile !== tile && leaves(next, corner));
      const closes = first.tile !== tile && leaves(first, corner);
      const index: number = onward >= 0 || closes ? onward : edges.findIndex((next) => leaves(next, corner));
      edge = index < 0 ? undefined : edges.splice(index, 1)[0];
      path += `Q${corner.x * TILE} ${corner.y * TILE} ${along(edge ?? first, rounding)}`;
    }
    path += 'z';
  }
  return path;
}
