import { group, type Part, type Parts, pair, times } from '../Part.ts';
import { GOLD, LEATHER } from '../palette.ts';
import { ball, box, cone, glowing, type Paint, sheet, tube } from '../shapes.ts';
import { block } from './ground.ts';

export const DOORWAY = '#33263a';

/** A roof of two slopes over a gable that faces the front. */
export function gable(tiles: Paint, wall: Paint, width: number, rise: number, depth: number): Part {
  const half = width / 2;
  const slope = (side: number): Part =>
    box(tiles, Math.hypot(half, rise) * 1.16, width * 0.07, depth + width * 0.14)
      .at(side * half * 0.55, rise * 0.5)
      .turn(0, 0, -side * Math.atan2(rise, half));
  const end: [number, number][] = [
    [-half, 0],
    [half, 0],
    [0, rise],
  ];
  return group(sheet(wall, end, depth), pair(slope));
}

/** A square block that narrows from `bottom` to `top` across, which makes a pyramid at 0. */
export function taper(paint: Paint, bottom: number, top: number, height: number): Part {
  return group(
    tube(paint, top * Math.SQRT1_2, bottom * Math.SQRT1_2, height, 4)
      .at(0, height / 2)
      .turn(0, Math.PI / 4),
  );
}

/** A round thing that stands on its origin. */
export function drum(paint: Paint, radius: number, height: number, sides = 10): Part {
  return group(tube(paint, radius, radius, height, sides).at(0, height / 2));
}

export function column(paint: Paint, radius: number, height: number): Part {
  return group(
    drum(paint, radius, height, 8),
    block(paint, radius * 2.6, radius * 0.7),
    block(paint, radius * 2.6, radius * 0.7).at(0, height - radius * 0.7),
  );
}

/** The shape of a round-headed door or window. */
export function archway(paint: Paint, width: number, height: number, depth = 0.012): Part {
  const half = width / 2;
  const head = Array.from({ length: 9 }, (_, step): [number, number] => [
    Math.cos((step * Math.PI) / 8) * half,
    height - half + Math.sin((step * Math.PI) / 8) * half,
  ]);
  return sheet(paint, [[-half, 0], [half, 0], ...head], depth);
}

/** Steps that climb away from the front, with the highest at the origin. */
export function stairs(paint: Paint, width: number, height: number, run: number, count = 6): Parts {
  return times(count, (step) =>
    block(paint, width, (height * (count - step)) / count, run / count).at(
      0,
      0,
      (run * (step + 0.5)) / count,
    ),
  );
}

/** A swallow-tailed flag on a pole. */
export function banner(color: string, height: number): Part {
  const cloth: [number, number][] = [
    [0, 0],
    [0.1, 0.015],
    [0.21, -0.01],
    [0.16, -0.065],
    [0.21, -0.13],
    [0.1, -0.11],
    [0, -0.125],
  ];
  return group(
    drum(LEATHER, 0.009, height),
    ball(GOLD, 0.02).at(0, height + 0.01),
    sheet(glowing(color, 0.3), cloth, 0.01)
      .at(0, height - 0.015)
      .turn(-0.35),
  );
}

/** About 1 high. */
export function flame(outer = '#ff6a1f', inner = '#ffd95e'): Part {
  const tongue = (color: string, radius: number, height: number): Part =>
    group(
      ball(glowing(color, 1.2), radius).at(0, radius * 0.8),
      cone(glowing(color, 1.2), radius * 0.92, height, 6).at(0, radius * 1.1 + height / 2),
    );
  return group(
    tongue(outer, 0.26, 0.75),
    pair((side) =>
      tongue(outer, 0.17, 0.42 + side * 0.08)
        .at(side * 0.13, 0)
        .turn(0, 0, -side * 0.3),
    ),
    tongue(inner, 0.17, 0.38).at(0, 0.02, 0.17),
  );
}
