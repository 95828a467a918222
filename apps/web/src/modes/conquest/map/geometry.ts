import { TILE_DEPTH } from '@lairlands/art/frames';
import { type Coord, xOf, yOf } from '@lairlands/core/conquest/map';

/** A tile's width in pixels, before the camera's zoom. */
export const TILE = 100;
/** Its height. The ground is seen at a slant. */
export const ROW = TILE * TILE_DEPTH;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** On the `Plane`, where tiles are square. */
export function centreOf(at: Coord): Point {
  return { x: (xOf(at) + 0.5) * TILE, y: (yOf(at) + 0.5) * TILE };
}

export function placeAt(at: Coord): string {
  const { x, y } = centreOf(at);
  return `translate(${x} ${y})`;
}

/** A path that repeats `shape`, which is given in relative commands from a tile's centre. */
export function atEach(tiles: readonly Coord[], shape: string): string {
  return tiles
    .map(centreOf)
    .map(({ x, y }) => `M${x} ${y}${shape}`)
    .join('');
}

/** On screen, where what stands upright is placed. */
export function spotOf(at: Coord): Point {
  return { x: (xOf(at) + 0.5) * TILE, y: (yOf(at) + 0.5) * ROW };
}

/** As the CSS property `translate` takes it. */
export function shift({ x, y }: Point): string {
  return `${x}px ${y}px`;
}

export function lineThrough(tiles: readonly Coord[]): string {
  return `M${tiles.map((at) => Object.values(centreOf(at)).join(' ')).join('L')}`;
}

/** An arc from one tile to another, bowed to one side. */
export function arc(from: Coord, to: Coord): string {
  const [a, b] = [centreOf(from), centreOf(to)];
  const bow = b.x >= a.x ? 0.25 : -0.25;
  return `M${a.x} ${a.y}Q${(a.x + b.x) / 2 + (b.y - a.y) * bow} ${(a.y + b.y) / 2 - (b.x - a.x) * bow} ${b.x} ${b.y}`;
}

export function marginsAt({ x, y }: Point): { marginLeft: number; marginTop: number } {
  return { marginLeft: x, marginTop: y };
}
