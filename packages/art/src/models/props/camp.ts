import { flame, sparkles } from '../../kit/figure/effects.ts';
import { lathe, strand } from '../../kit/figure/forms.ts';
import { around } from '../../kit/land/ground.ts';
import { group, type Part, pair, times } from '../../kit/Part.ts';
import { BONE, GOLD, LEATHER, WOOD } from '../../kit/palette.ts';
import { ball, box, glowing, ring, tube } from '../../kit/shapes.ts';
import type { PropModel } from '../Model.ts';

const IRON = '#4a4e62';
const BLANKET = '#3f8f86';
const CUT_WOOD = '#e0b878';

function hearth(): Part {
  return group(
    around(0.5, 11, (stone) =>
      ball(stone % 2 ? '#8d8aa0' : '#a59a9c', 0.13, 0)
        .at(0, 0.07)
        .turn(stone, stone),
    ),
    ball(glowing('#ff5a14', 0.9), 0.38).size(1, 0.25, 1).at(0, 0.04),
    around(0.22, 5, () => tube(LEATHER, 0.05, 0.065, 0.5).at(0, 0.17).turn(-0.95)),
    pair((side) =>
      flame('#ff5a14', '#ffb02e')
        .size(0.22)
        .at(side * 0.2, 0.3, 0.2)
        .turn(0, 0, -side * 0.25),
    ),
    flame('#ff7a1f', '#ffd95e').size(0.32).at(0, 0.38, 0.3),
  );
}

function pot(): Part {
  return group(
    lathe(IRON, [
      [0, -0.2],
      [0.2, -0.17],
      [0.29, 0],
      [0.24, 0.16],
      [0.28, 0.2],
      [0.22, 0.2],
    ]),
    tube(glowing('#e8963c', 0.4), 0.23, 0.23, 0.02, 10).at(0, 0.195),
    ring(IRON, 0.26, 0.018, Math.PI).at(0, 0.2),
    tube(CUT_WOOD, 0.025, 0.018, 0.34).at(0.17, 0.32, 0.08).turn(0, 0, -0.6),
  );
}

function spit(): Part {
  return group(
    pair((side) => [
      strand(
        WOOD,
        [side * 0.68, 0, 0, 0.045],
        [side * 0.62, 1.36, 0, 0.038],
        [side * 0.7, 1.62, -0.1, 0.025],
      ),
      strand(WOOD, [side * 0.62, 1.34, 0, 0.035], [side * 0.55, 1.6, 0.12, 0.022]),
    ]),
    tube(LEATHER, 0.03, 0.03, 1.6)
      .turn(0, 0, Math.PI / 2)
      .at(0, 1.45),
    pot().at(0, 1),
  );
}

function bedroll(): Part {
  const roll = (paint: string, radius: number, length: number): Part =>
    tube(paint, radius, radius, length, 10).turn(Math.PI / 2);
  return group(
    box(BLANKET, 0.8, 0.09, 0.62).at(0.1, 0.05),
    times(2, (stripe) => box(BONE, 0.05, 0.095, 0.625).at(0.28 + stripe * 0.11, 0.05)),
    group(
      roll(BLANKET, 0.19, 0.64),
      roll(BONE, 0.13, 0.66),
      roll(BLANKET, 0.07, 0.68),
      pair((side) => roll(LEATHER, 0.2, 0.05).at(0, 0, side * 0.18)),
    ).at(-0.3, 0.2),
  );
}

function knapsack(): Part {
  return group(
    ball('#b0763c', 0.27).size(1, 1.15, 0.8).at(0, 0.27),
    ball(LEATHER, 0.25).size(1.05, 0.6, 0.9).at(0, 0.47, 0.03),
    box(LEATHER, 0.06, 0.25, 0.04).at(0, 0.32, 0.23),
    box(GOLD, 0.1, 0.08, 0.04).at(0, 0.3, 0.25),
  );
}

export const model: PropModel = () =>
  group(
    group(hearth(), spit(), sparkles('#ffd95e', [-0.42, 0.95, 0.05], [0.42, 1.1, 0.06], [0.36, 0.85, 0.035]))
      .at(0.5, 0.03)
      .size(1.08),
    knapsack().at(-0.7, 0.05, -0.45).turn(0, 0.3, 0.1).size(1.15),
    bedroll().at(-0.72, 0.03, 0.4).turn(0.15, 0.35),
  );
