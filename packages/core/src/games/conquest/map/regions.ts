import type { Side } from '../state.ts';
import { type Coord, coordAt, xOf, yOf } from './coords.ts';
import type { TerrainRows } from './terrain.ts';

type Mapped = { readonly terrain: TerrainRows };

export function centreOf({ terrain }: Mapped): Coord {
  const middle = Math.floor(terrain.length / 2);
  return coordAt(middle, middle);
}

/** The diagonal between the capitals belongs to neither. */
export function halfOf({ terrain }: Mapped, at: Coord): Side | undefined {
  const past = xOf(at) + yOf(at) - (terrain.length - 1);
  return past === 0 ? undefined : past < 0 ? 'blue' : 'red';
}
