import { group, type Part, type Parts, times } from '../Part.ts';
import { box, type Paint, sheet } from '../shapes.ts';
import { between } from './chance.ts';

/** The name of a part that lies flat: it gets no outline, and shadows fall on it. */
export const FLAT = 'flat';

/** Across, from back to front, and how large. */
export type Spot = readonly [x: number, z: number, size: number];

export function flat(...parts: Parts[]): Part {
  return Object.assign(group(...parts), { name: FLAT });
}

export function scatter(spots: readonly Spot[], make: (index: number) => Parts): Parts {
  return spots.map(([x, z, size], index) => group(make(index)).at(x, 0, z).size(size));
}

/** Things on a circle from the angle `from` to `to`, each facing outwards. At 0 is the front. */
export function around(
  radius: number,
  count: number,
  make: (index: number) => Parts,
  from = 0,
  to = from + 2 * Math.PI,
): Parts {
  return times(count, (index) =>
    group(group(make(index)).at(0, 0, radius)).turn(0, from + ((to - from) * (index + 0.5)) / count),
  );
}

/** An uneven round of bare earth, moss or water. */
export function patch(paint: Paint, radius: number): Part {
  const corners = Array.from({ length: 18 }, (_, index): [number, number] => {
    const angle = (index * Math.PI) / 9;
    const reach = radius * between(0.9, 1.03);
    return [Math.cos(angle) * reach, Math.sin(angle) * reach];
  });
  return group(sheet(paint, corners, 0.004).turn(-Math.PI / 2));
}

/** A box that stands on its origin. */
export function block(paint: Paint, width: number, height: number, depth = width): Part {
  return group(box(paint, width, height, depth).at(0, height / 2));
}
