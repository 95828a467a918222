import type { Coord } from '@lairlands/core/conquest/map';
import type { ReactNode } from 'react';
import { atEach, TILE } from '../geometry.ts';

const HALF = TILE / 2 - 5;
const RADIUS = 13;
const SIDE = 2 * (HALF - RADIUS);
const CORNER = `a${RADIUS} ${RADIUS} 0 0 1`;
const SQUARE = [
  `m${RADIUS - HALF} ${-HALF}`,
  `h${SIDE}${CORNER} ${RADIUS} ${RADIUS}`,
  `v${SIDE}${CORNER} ${-RADIUS} ${RADIUS}`,
  `h${-SIDE}${CORNER} ${-RADIUS} ${-RADIUS}`,
  `v${-SIDE}${CORNER} ${RADIUS} ${-RADIUS}z`,
].join('');

interface Props {
  readonly tiles: readonly Coord[];
  readonly className: string | undefined;
}

/** Marks the size of a tile, on the `Plane`. They are one path, so that a tap adds and removes no elements. */
export function Squares({ tiles, className }: Props): ReactNode {
  return <path className={className} d={atEach(tiles, SQUARE)} />;
}
