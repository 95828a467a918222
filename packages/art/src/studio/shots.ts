import { backdropShots } from './backdropShots.ts';
import { figureShots } from './figureShots.ts';
import { propShots } from './propShots.ts';
import type { Shot } from './Shot.ts';
import { sceneryShots } from './sceneryShots.ts';

// What `bake.js` calls in the browser.

const SHOTS = new Map<string, Shot>([
  ...figureShots(),
  ...propShots(),
  ...sceneryShots(),
  ...backdropShots(),
]);

/** The path of every picture under `pictures/`, without its ending. */
export const NAMES: readonly string[] = [...SHOTS.keys()];

/** A picture as WebP in base 64. */
export function bake(name: string): string {
  const shot = SHOTS.get(name);
  if (!shot) throw new Error(`There is no picture ${name}.`);
  return shot.take().toDataURL('image/webp', shot.quality).replace(/^.*,/, '');
}
