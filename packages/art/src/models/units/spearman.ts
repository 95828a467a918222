import { spear } from '../../kit/figure/arms.ts';
import { arm, belt, leg, nose, tunic } from '../../kit/figure/clothes.ts';
import { burst } from '../../kit/figure/effects.ts';
import { type Features, face } from '../../kit/figure/face.ts';
import { lathe, shell, strand } from '../../kit/figure/forms.ts';
import { type Moment, person } from '../../kit/figure/person.ts';
import type { Body } from '../../kit/figure/rig.ts';
import { group, type Part, pair } from '../../kit/Part.ts';
import { LEATHER, SKIN, STEEL } from '../../kit/palette.ts';
import { box, dome, glowing, sheet, tube } from '../../kit/shapes.ts';
import type { FigureModel } from '../Model.ts';

const IRON = '#b4c0d4';
const MAIL = '#8793ab';
const WHISKERS = '#f4f0e6';

const FEATURES: Features = { skin: SKIN, iris: '#3d7fb8', brows: [WHISKERS, 12], mouthSize: 0.8 };

/** It flies toward +x from a hoist at the origin. */
function pennant(color: string, wind: number): Part {
  const droop = (1 - wind) * 0.08;
  return sheet(glowing(color, 0.25), [
    [0, 0],
    [0.2, 0.02 - droop / 2],
    [0.44, -0.02 - droop],
    [0.29, -0.12 - droop],
    [0.42, -0.23 - droop],
    [0.2, -0.22 - droop / 2],
    [0, -0.26],
  ]);
}

function helmet(color: string): Part {
  return group(
    lathe(IRON, [
      [1.08, 0],
      [0.98, 0.42],
      [0.55, 0.95],
      [0.14, 1.35],
      [0, 1.7],
    ]),
    tube(color, 1.12, 1.17, 0.3, 10).at(0, 0.08),
    box(STEEL, 0.17, 0.62, 0.1).at(0, -0.1, 1.15),
  );
}

function body({ pose, color, mood, wind }: Moment): Body {
  const lowered = pose === 'windup' || pose === 'strike';
  const tip = lowered ? 0.85 : 1.36;
  return {
    trunk: [
      tunic(color, 0.19, 0.22),
      belt(0.21),
      tube(color, 0.23, 0.28, 0.12, 10).at(0, -0.08).size(1, 1, 0.85),
      dome(MAIL, 0.26).size(1.1, 0.55, 0.9).at(0, 0.31),
    ],
    shoulders: [0.23, 0.32],
    head: [
      face(FEATURES, mood),
      nose(SKIN, 0.18),
      shell(MAIL, 1.1, 1.05),
      pair((side) =>
        strand(
          glowing(WHISKERS, 0.25),
          [0, -0.4, 1, 0.1],
          [side * 0.32, -0.48, 0.98, 0.18],
          [side * 0.68, -0.42, 0.92, 0.12],
          [side * 0.92, -0.12, 0.85, 0],
        ),
      ),
      helmet(color).at(0, 0.48, -0.08).turn(-0.2),
    ],
    headRadius: 0.26,
    arm: arm(color, MAIL, LEATHER),
    leg: { ...leg(MAIL, LEATHER), length: 0.35 },
    farHeld: [
      spear(tip - 1.82, tip).size(1.2, 1, 1.2),
      pennant(color, wind)
        .at(0, tip - 0.38)
        .size(lowered ? 0.55 : 1, 1, 1),
      pose === 'strike' && burst('#bfe0ff', 0.15).at(0, tip - 0.1, -0.1),
    ],
  };
}

export const model: FigureModel = {
  face: { height: 1.04, span: 0.95, across: 0.04 },
  build: person({
    size: 1,
    body,
    manner: {
      idle: { lean: -0.05, nearHand: [-0.2, -0.65, 0], farHand: [0.75, -0.4, 0.03, 0.6] },
      stepLeft: { farHand: [0.95, -0.25, 0.16, 0.7] },
      stepRight: { farHand: [0.9, -0.3, 0.08, 0.7] },
      windup: { lean: -0.2, nearHand: [-0.1, -0.75, 0, 0.7], farHand: [-0.1, -0.55, 1.25, 1.05] },
      strike: { lean: 0.3, twist: 0.7, nearHand: [0.2, -0.65, 0, 0.6], farHand: [0.15, -0.3, 1.5, 1.4] },
      hurt: { farHand: [0.85, -0.1, 0.1] },
    },
  }),
};
