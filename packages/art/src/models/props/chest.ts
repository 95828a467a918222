import { CylinderGeometry } from 'three';
import { sword } from '../../kit/figure/arms.ts';
import { sparkles } from '../../kit/figure/effects.ts';
import { lathe } from '../../kit/figure/forms.ts';
import { between } from '../../kit/land/chance.ts';
import { block } from '../../kit/land/ground.ts';
import { group, type Part, type Parts, pair, times } from '../../kit/Part.ts';
import { GOLD, INK } from '../../kit/palette.ts';
import { ball, box, glowing, type Paint, ring, solid, tube } from '../../kit/shapes.ts';
import type { PropModel } from '../Model.ts';

const OAK = '#96562c';
const DARK_OAK = '#7a4224';
const BRASS = '#d9a03c';
const COIN = glowing('#f8bc2c', 0.25);

function coffer(): Parts {
  return [
    times(3, (plank) => block(plank % 2 ? DARK_OAK : OAK, 1.3, 0.2, 0.8).at(0, plank * 0.21)),
    [0, 0.58].map((y) => block(BRASS, 1.37, 0.08, 0.87).at(0, y)),
    pair((side) => [
      block(BRASS, 0.12, 0.62, 0.85).at(side * 0.61, 0),
      times(3, (rivet) => ball(GOLD, 0.028).at(side * 0.61, 0.16 + rivet * 0.16, 0.43)),
      ring(BRASS, 0.11, 0.025)
        .at(side * 0.69, 0.33)
        .turn(0, Math.PI / 2),
    ]),
    box(GOLD, 0.24, 0.28, 0.06).at(0, 0.46, 0.44),
    ball(INK, 0.04).at(0, 0.49, 0.46),
    box(INK, 0.035, 0.1, 0.02).at(0, 0.43, 0.47),
  ];
}

/** Its hinge is at the origin. */
function lid(): Part {
  const vault = (paint: Paint, radius: number, length: number): Part =>
    solid(new CylinderGeometry(radius, radius, length, 6, 1, false, 0, Math.PI).rotateZ(Math.PI / 2), paint);
  return group(
    group(
      vault(OAK, 0.4, 1.3),
      pair((side) => vault(BRASS, 0.43, 0.12).at(side * 0.61, 0)),
      box(BRASS, 1.37, 0.06, 0.87),
      box(glowing('#a82444', 0.2), 1.17, 0.03, 0.68).at(0, -0.03),
      box(GOLD, 0.16, 0.18, 0.05).at(0, -0.05, 0.45),
    ).at(0, 0, 0.42),
  );
}

function coin(): Part {
  return tube(COIN, 0.075, 0.075, 0.025, 9).turn(between(0.2, 1), 0, between(-0.5, 0.5));
}

function gem(color: string, radius: number): Part {
  return ball(glowing(color, 0.45), radius, 0);
}

function treasure(): Parts {
  const heaped = (part: Part, x: number, z: number): Part =>
    part.at(x, 0.66 + 0.32 * Math.sqrt(Math.max(0, 1 - (x / 0.62) ** 2 - (z / 0.38) ** 2)), z);
  return [
    ball(COIN, 0.6).size(1, 0.52, 0.6).at(0, 0.64),
    times(38, () => heaped(coin(), between(-0.52, 0.52), between(-0.05, 0.36))),
    heaped(gem('#ff3a5a', 0.14), -0.05, 0.26),
    heaped(gem('#3fd0ff', 0.1), 0.4, 0.26),
    heaped(gem('#4fe08a', 0.09), -0.42, 0.26),
    sword(0.6).at(0.42, 1.32, 0).turn(0, 0, 2.75).size(1.2),
    times(9, (pearl) =>
      ball('#fff6f0', 0.038).at(-0.5 + pearl * 0.04, 0.68 - Math.sin(pearl * 0.39) * 0.26, 0.47),
    ),
  ];
}

function goblet(): Part {
  return group(
    lathe(COIN, [
      [0, 0],
      [0.11, 0],
      [0.03, 0.05],
      [0.025, 0.16],
      [0.12, 0.24],
      [0.13, 0.38],
      [0, 0.36],
    ]),
    gem('#ff3a5a', 0.04).at(0, 0.29, 0.12),
  );
}

export const model: PropModel = () =>
  group(
    group(coffer(), lid().at(0, 0.66, -0.42).turn(-1.85), treasure()).turn(0.08, -0.35),
    goblet().at(-0.88, 0.02, 0.35),
    times(5, (level) =>
      tube(COIN, 0.085, 0.085, 0.035, 9).at(0.88 + between(-0.015, 0.015), 0.03 + level * 0.05, 0.35),
    ),
    [-0.62, -0.5, 0.05, 0.42, 0.55, 0.68].map((x) => coin().at(x, 0.03, between(0.7, 1))),
    sparkles('#fff6c0', [-0.55, 1.35, 0.12], [0.05, 1.25, 0.08], [0.85, 1.1, 0.1], [-0.8, 0.95, 0.06]),
  ).size(1.22);
