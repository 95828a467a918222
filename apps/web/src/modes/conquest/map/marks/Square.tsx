import type { Coord } from '@lairlands/core/conquest/map';
import type { ReactNode } from 'react';
import { centreOf, TILE } from '../geometry.ts';

const HALF = TILE / 2 - 5;

/** A mark the size of a tile, on the `Plane`. */
export function Square({ at, className }: { at: Coord; className: string | undefined }): ReactNode {
  const { x, y } = centreOf(at);
  return <rect className={className} x={x - HALF} y={y - HALF} width={2 * HALF} height={2 * HALF} rx={13} />;
}
