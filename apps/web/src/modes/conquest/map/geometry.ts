import { type Coord, xOf, yOf } from '@lairlands/core/conquest/map';

/** The side of a tile, in the units of every map drawing. */
export const TILE = 60;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export function centreOf(at: Coord): Point {
  return { x: (xOf(at) + 0.5) * TILE, y: (yOf(at) + 0.5) * TILE };
}

export function placeAt(at: Coord): string {
  const { x, y } = centreOf(at);
  return `translate(${x} ${y})`;
}

/** An arc from one tile to another, bowed to one side. */
export function arc(from: Coord, to: Coord): string {
  const [a, b] = [centreOf(from), centreOf(to)];
  const bow = b.x >= a.x ? 0.25 : -0.25;
  return `M${a.x} ${a.y}Q${(a.x + b.x) / 2 + (b.y - a.y) * bow} ${(a.y + b.y) / 2 - (b.x - a.x) * bow} ${b.x} ${b.y}`;
}

interface Edge {
  readonly tile: Point;
  readonly from: Point;
  readonly to: Point;
}

function leaves({ from }: Edge, corner: Point): boolean {
  return from.x === corner.x && from.y === corner.y;
}

const SIDES_OF_A_TILE = [
  { outside: [0, -1], from: [0, 0], to: [1, 0] },
  { outside: [1, 0], from: [1, 0], to: [1, 1] },
  { outside: [0, 1], from: [1, 1], to: [0, 1] },
  { outside: [-1, 0], from: [0, 1], to: [0, 0] },
] as const;

/** A path round all tiles that are `inside`, every corner rounded. It runs one tile past the map's edge. */
export function outline(width: number, height: number, inside: (x: number, y: number) => boolean): string {
  const holds = (x: number, y: number): boolean =>
    x >= -1 && y >= -1 && x <= width && y <= height && inside(x, y);
  const edges: Edge[] = [];
  for (let y = -1; y <= height; y++) {
    for (let x = -1; x <= width; x++) {
      const tile = { x, y };
      for (const { outside, from, to } of holds(x, y) ? SIDES_OF_A_TILE : []) {
        if (holds(x + outside[0], y + outside[1])) continue;
        edges.push({ tile, from: { x: x + from[0], y: y + from[1] }, to: { x: x + to[0], y: y + to[1] } });
      }
    }
  }

  const middle = ({ from, to }: Edge): string =>
    `${((from.x + to.x) * TILE) / 2} ${((from.y + to.y) * TILE) / 2}`;
  let path = '';
  for (let first = edges.pop(); first; first = edges.pop()) {
    path += `M${middle(first)}`;
    for (let edge: Edge | undefined = first; edge; ) {
      const corner: Point = edge.to;
      // Where two patches touch at a corner, keep to this one: units can slip between them.
      const tile: Point = edge.tile;
      const own = edges.findIndex((next) => next.tile === tile && leaves(next, corner));
      const closes = first.tile === tile && leaves(first, corner);
      const index: number = own >= 0 || closes ? own : edges.findIndex((next) => leaves(next, corner));
      edge = index < 0 ? undefined : edges.splice(index, 1)[0];
      path += `Q${corner.x * TILE} ${corner.y * TILE} ${middle(edge ?? first)}`;
    }
    path += 'z';
  }
  return path;
}
