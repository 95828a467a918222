import { BLADE, shaft } from '../../kit/figure/arms.ts';
import { arm, belt, earsAndNose, leg, tunic } from '../../kit/figure/clothes.ts';
import { burst } from '../../kit/figure/effects.ts';
import { type Features, face, oval } from '../../kit/figure/face.ts';
import { lathe, shell, strand } from '../../kit/figure/forms.ts';
import { type Moment, person } from '../../kit/figure/person.ts';
import type { Body } from '../../kit/figure/rig.ts';
import { group, type Part, pair } from '../../kit/Part.ts';
import { GOLD, LEATHER } from '../../kit/palette.ts';
import { glowing, tube } from '../../kit/shapes.ts';
import type { FigureModel } from '../Model.ts';

const STRAW = '#f5d067';
const LINEN = '#f3ead6';

const FEATURES: Features = {
  skin: '#e8ae80',
  iris: '#5d3d28',
  brows: ['#4a2f1c', 8],
  marks: [['#ff6a5a55', oval(-54, 30, 15, 9) + oval(54, 30, 15, 9)]],
};

function pickaxe(): Part {
  return group(
    shaft(-0.16, 0.62).size(1.25, 1, 1.25),
    pair((side) =>
      strand(BLADE, [0, 0.58, 0, 0.065], [side * 0.17, 0.55, 0, 0.052], [side * 0.35, 0.42, 0, 0]),
    ),
  );
}

function body({ pose, color, mood }: Moment): Body {
  return {
    trunk: [
      tunic(color, 0.23, 0.22),
      belt(0.245),
      lathe(LINEN, [
        [0.19, 0.35],
        [0.15, 0.42],
        [0, 0.45],
      ]),
    ],
    shoulders: [0.23, 0.32],
    head: [
      face(FEATURES, mood),
      earsAndNose(FEATURES.skin, 0.18),
      shell('#4a2f1c', 1.06, 1.2).turn(0.2),
      pair((side) =>
        strand(
          '#4a2f1c',
          [0, -0.36, 0.95, 0.08],
          [side * 0.25, -0.38, 0.92, 0.11],
          [side * 0.55, -0.3, 0.85, 0],
        ),
      ),
      group(
        lathe(
          glowing(STRAW, 0.2),
          [
            [0, 0],
            [1.65, -0.08],
            [1.65, 0],
            [0.85, 0.2],
            [0.7, 0.7],
            [0, 0.85],
          ],
          12,
        ),
        tube(color, 0.83, 0.92, 0.26, 12).at(0, 0.3),
      )
        .at(0, 0.6, -0.12)
        .turn(-0.3),
    ],
    headRadius: 0.26,
    arm: arm(LINEN, FEATURES.skin, FEATURES.skin),
    leg: { ...leg(color, LEATHER), length: 0.3 },
    nearHeld: [pickaxe(), pose === 'strike' && burst(GOLD, 0.18).at(0.36, 0.42, -0.1)],
  };
}

export const model: FigureModel = {
  face: { height: 0.95, span: 0.95, across: 0.04 },
  build: person({
    size: 1,
    body,
    manner: {
      idle: { nearHand: [-0.75, -0.45, -0.4], farHand: [0.25, -0.65, 0], mood: 'kind' },
      hurt: { nearHand: [-0.8, -0.4, -0.7] },
      strike: { nearHand: [0.7, -0.3, 1.55], farHand: 0.14, mood: 'fierce' },
    },
  }),
};
