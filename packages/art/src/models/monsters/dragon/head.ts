import { plate } from '../../../kit/figure/arms.ts';
import { fill, line, oval, paintedBall } from '../../../kit/figure/face.ts';
import { strand, tendril } from '../../../kit/figure/forms.ts';
import { group, type Part, type Parts, pair, times } from '../../../kit/Part.ts';
import { INK } from '../../../kit/palette.ts';
import { ball, cone, glowing, tube } from '../../../kit/shapes.ts';
import { DARK_SCALES, HEAT, HORN, SCALES } from './colors.ts';
import type { DragonStance, Eye } from './stances.ts';

const ALMOND = 'M-30 -36L52 -6Q34 22 2 16Q-28 8 -30 -36Z';

function paintEye(pen: CanvasRenderingContext2D, eye: Eye): void {
  if (eye === 'wince') line(pen, INK, 11, 'M-20 -32L40 -4L-20 12');
  else if (eye === 'out') line(pen, INK, 11, 'M-14 -26L30 16M30 -26L-14 16');
  else {
    line(pen, INK, 13, ALMOND);
    fill(pen, eye === 'blaze' ? '#fff58a' : '#ffd92e', ALMOND);
    fill(pen, INK, oval(14, -3, eye === 'blaze' ? 3.5 : 6, 18));
  }
}

function teeth(count: number, length: number): Parts {
  return pair((side) =>
    times(count, (tooth) => {
      const long = tooth === count - 1 ? length * 1.6 : length;
      return cone('#ffffff', 0.12, long, 5).at(0.95 + tooth * 0.3, long / 2, side * (0.52 - tooth * 0.055));
    }),
  );
}

/** A blunt wedge from the skull forward. */
function muzzle(paint: string, back: number, front: number, length: number): Part {
  return group(
    tube(paint, front, back, length, 6)
      .turn(0, 0, -Math.PI / 2)
      .at(length / 2, 0),
    ball(paint, front * 1.05).at(length, 0),
  );
}

function jaw(): Part {
  return group(
    muzzle(DARK_SCALES, 0.7, 0.42, 1.95).size(1, 0.5, 1).at(0, -0.15),
    ball('#ff7a6a', 0.4).size(2, 0.35, 0.8).at(1.1, 0.1),
    group(teeth(3, 0.22)).at(0.18, 0).size(1, 1, 0.85),
    times(3, (barb) =>
      cone(HORN, 0.16, 0.55, 4)
        .at(1.5 - barb * 0.5, -0.5 - barb * 0.04)
        .turn(0, 0, 2.4),
    ),
  );
}

function horns(side: number): Parts {
  return [
    tendril(
      HORN,
      [-0.1, 0.5, side * 0.42, 0.3],
      [-0.8, 1.05, side * 0.62, 0.26],
      [-1.55, 1.2, side * 0.78, 0.17],
      [-2.1, 1.75, side * 0.8, 0],
    ),
    strand(HORN, [-0.5, 0.05, side * 0.7, 0.2], [-1.15, 0.2, side * 0.95, 0.13], [-1.6, 0.55, side * 1, 0]),
    plate(
      glowing('#ff9a3c', 0.2),
      [
        [0, 0.1],
        [-1.1, 0],
        [-0.7, -0.25],
        [-1.05, -0.6],
        [-0.5, -0.55],
        [-0.6, -0.95],
        [0.1, -0.5],
      ],
      0.04,
    )
      .at(-0.45, -0.1, side * 0.72)
      .turn(0, side * 0.3),
  ];
}

/** Round a skull of radius 1, with the snout toward +x. */
export function head({ gape, eye }: DragonStance): Part {
  const alive = eye !== 'out';
  return group(
    group(paintedBall(SCALES, (pen) => paintEye(pen, eye)).turn(-0.12, 0.45)).size(1.05, 0.85, 0.85),
    muzzle(SCALES, 0.68, 0.46, 1.7).size(1, 0.8, 1).at(0.35, -0.1),
    group(teeth(4, 0.26)).turn(Math.PI).at(0.15, -0.36),
    ball(eye === 'blaze' ? HEAT : '#4a0c20', 0.55)
      .size(1.3, 0.5 + gape * 0.6, 0.9)
      .at(0.5, -0.55),
    jaw().at(0, -0.52).turn(0, 0, -gape),
    strand(HORN, [1.85, 0.15, 0, 0.2], [1.95, 0.55, 0, 0.12], [1.82, 0.9, 0, 0]),
    times(2, (bump) =>
      cone(DARK_SCALES, 0.14, 0.34, 4)
        .at(1.4 - bump * 0.36, 0.42 + bump * 0.08)
        .turn(0, 0, 0.4),
    ),
    pair((side) => [
      horns(side),
      strand(
        DARK_SCALES,
        [0.98, 0.26, side * 0.42, 0.08],
        [0.4, 0.58, side * 0.64, 0.16],
        [-0.3, 0.92, side * 0.7, 0],
      ),
      ball(alive ? HEAT : INK, 0.1)
        .size(1.5, 0.8, 1)
        .at(2.22, 0.08, side * 0.33)
        .turn(0, 0, -0.4),
    ]),
  );
}
