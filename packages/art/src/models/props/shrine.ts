import { flame, sparkles } from '../../kit/figure/effects.ts';
import { fill, line, oval, paintedBall } from '../../kit/figure/face.ts';
import { lathe, strand, tendril } from '../../kit/figure/forms.ts';
import { drum } from '../../kit/land/buildings.ts';
import { block } from '../../kit/land/ground.ts';
import { skull } from '../../kit/land/remains.ts';
import { group, type Part, type Parts, pair, times } from '../../kit/Part.ts';
import { BONE, GOLD, INK } from '../../kit/palette.ts';
import { ball, cone, glowing, ring, sheet } from '../../kit/shapes.ts';
import type { PropModel } from '../Model.ts';

const STONE = '#8d8aa0';
const DARK_STONE = '#5a5772';
const JADE = '#4f8a80';
const WITCHLIGHT = '#d86bff';
const PALE = '#f6d0ff';

function altar(): Parts {
  return [
    block(DARK_STONE, 1.9, 0.13, 1.1),
    block(STONE, 1.3, 0.45, 0.75).at(0, 0.13),
    block(DARK_STONE, 1.55, 0.12, 0.9).at(0, 0.58),
    block('#7a2454', 0.52, 0.02, 0.92).at(0, 0.7),
    sheet('#7a2454', [
      [-0.26, 0],
      [0.26, 0],
      [0.26, -0.36],
      [0, -0.52],
      [-0.26, -0.36],
    ]).at(0, 0.72, 0.47),
    ring(GOLD, 0.1, 0.018).size(1.4, 0.8, 1).at(0, 0.5, 0.49),
    ball(GOLD, 0.04).at(0, 0.5, 0.49),
    pair((side) =>
      ring(glowing(WITCHLIGHT, 1), 0.08, 0.016, 4.6)
        .at(side * 0.46, 0.33, 0.38)
        .turn(0, 0, side),
    ),
  ];
}

/** One great eye, over a smile with too many teeth. */
function paintFace(pen: CanvasRenderingContext2D): void {
  const eye = 'M-58 -14Q0 -72 58 -14Q0 36 -58 -14Z';
  const smile = 'M-62 28Q0 58 62 28Q40 76 0 76Q-40 76 -62 28Z';
  line(pen, INK, 12, eye);
  fill(pen, PALE, eye);
  fill(pen, WITCHLIGHT, oval(0, -16, 25, 25));
  fill(pen, INK, oval(0, -16, 7, 22));
  fill(pen, INK, smile);
  pen.clip(new Path2D(smile));
  fill(pen, BONE, `M-63 20V36${'l7 26l7 -26'.repeat(9)}V20Z`);
}

function idol(): Part {
  return group(
    lathe(
      JADE,
      [
        [0, 0],
        [0.34, 0.02],
        [0.36, 0.25],
        [0.24, 0.55],
        [0, 0.6],
      ],
      8,
    ),
    paintedBall(JADE, paintFace).size(0.36, 0.33, 0.32).at(0, 0.8, 0.05).turn(-0.1),
    pair((side) => [
      ball(JADE, 0.16)
        .size(1.6, 0.8, 1)
        .at(side * 0.24, 0.1, 0.2)
        .turn(0, side * 0.4, side * 0.2),
      strand(
        JADE,
        [side * 0.22, 0.48, 0.05, 0.08],
        [side * 0.36, 0.3, 0.2, 0.065],
        [side * 0.12, 0.24, 0.42, 0.055],
      ),
      strand(
        JADE,
        [side * 0.22, 0.45, -0.05, 0.08],
        [side * 0.55, 0.42, 0, 0.06],
        [side * 0.68, 0.66, 0.05, 0.05],
      ),
      ball(JADE, 0.09)
        .size(1.2, 0.6, 1)
        .at(side * 0.69, 0.68, 0.05),
      flame(WITCHLIGHT, PALE)
        .size(0.12)
        .at(side * 0.69, 0.83, 0.1),
      tendril(
        GOLD,
        [side * 0.2, 0.98, 0, 0.09],
        [side * 0.42, 1.14, 0, 0.075],
        [side * 0.43, 1.38, 0, 0.045],
        [side * 0.26, 1.56, 0, 0],
      ),
    ]),
    times(3, (spike) => cone(GOLD, 0.05, spike === 1 ? 0.26 : 0.16, 4).at((spike - 1) * 0.11, 1.18, 0.08)),
    lathe(GOLD, [
      [0, 0.2],
      [0.12, 0.23],
      [0.19, 0.33],
      [0.16, 0.33],
    ]).at(0, 0, 0.45),
    drum(glowing('#e0244c', 0.6), 0.16, 0.02).at(0, 0.315, 0.45),
  );
}

function candle(height: number): Part {
  return group(
    drum(BONE, 0.045, height),
    flame(WITCHLIGHT, PALE)
      .size(0.06)
      .at(0, height + 0.05, 0.03),
  );
}

export const model: PropModel = () =>
  group(
    group(
      altar(),
      idol().at(0, 0.71, -0.08).size(1.05),
      pair((side) => [
        candle(0.22).at(side * 0.66, 0.7, 0.3),
        candle(0.13).at(side * 0.54, 0.7, 0.36),
        candle(0.3).at(side * 0.85, 0.13, 0.3),
      ]),
      skull().size(0.27).at(-0.62, 0.12, 0.5).turn(-0.1, 0.3),
    ).turn(0, 0.15),
    sparkles(PALE, [-0.9, 2.05, 0.06], [0.85, 2.15, 0.08], [1.05, 1.4, 0.05]),
  );
