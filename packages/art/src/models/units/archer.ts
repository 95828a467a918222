import { shaft } from '../../kit/figure/arms.ts';
import { arm, belt, earsAndNose, leg, tunic } from '../../kit/figure/clothes.ts';
import { type Features, face } from '../../kit/figure/face.ts';
import { lathe, shell, strand } from '../../kit/figure/forms.ts';
import { type Moment, person } from '../../kit/figure/person.ts';
import type { Body } from '../../kit/figure/rig.ts';
import type { Stance } from '../../kit/figure/stances.ts';
import { group, type Part, pair, times } from '../../kit/Part.ts';
import { BONE, LEATHER, SKIN, STEEL } from '../../kit/palette.ts';
import { cone, tube } from '../../kit/shapes.ts';
import type { FigureModel } from '../Model.ts';

const YEW = '#ffc55e';
const HAIR = '#8c4520';

const FEATURES: Features = { skin: SKIN, iris: '#2f8a4c', brows: [HAIR, 7], eyeSize: 1.05, lashes: true };

/** Its string is pulled back by `draw`, with an arrow on it. */
function bow(draw: number): Part {
  const nock = -0.17 - draw;
  return group(
    pair((end) => [
      strand(
        YEW,
        [0, 0, 0, 0.045],
        [-0.01, end * 0.2, 0, 0.042],
        [-0.09, end * 0.39, 0, 0.036],
        [-0.18, end * 0.5, 0, 0.028],
        [-0.16, end * 0.58, 0, 0.015],
      ),
      strand(BONE, [-0.18, end * 0.5, 0, 0.01], [nock, 0, 0, 0.01]),
    ]),
    draw > 0 &&
      group(shaft(nock, 0.2, BONE).size(0.6, 1, 0.6), cone(STEEL, 0.06, 0.15, 4).at(0, 0.25))
        .turn(0, 0, -Math.PI / 2)
        .at(0, 0, 0.06),
  );
}

function cap(color: string): Part {
  return group(
    lathe(
      '#c98b45',
      [
        [0, 0],
        [1.05, 0],
        [1.18, 0.3],
        [0, 0.2],
      ],
      8,
    ).size(1, 1, 1.15),
    strand(color, [0, 0.15, 0, 1], [-0.1, 0.75, -0.2, 0.55], [-0.4, 1.2, -0.8, 0]),
    strand('#ffffff', [-0.9, 0.25, 0.3, 0.05], [-1.2, 0.9, 0, 0.22], [-1.7, 1.5, -0.3, 0]),
  );
}

function body({ pose, color, mood }: Moment): Body {
  return {
    trunk: [
      tunic(color, 0.17, 0.2),
      belt(0.19),
      group(
        tube(LEATHER, 0.08, 0.065, 0.4),
        times(3, (arrow) =>
          cone('#ffffff', 0.04, 0.16, 4)
            .at((arrow - 1) * 0.06, 0.29)
            .turn(Math.PI),
        ),
      )
        .at(-0.18, 0.28, -0.17)
        .turn(0, 0, 0.65),
    ],
    shoulders: [0.2, 0.32],
    head: [
      face(FEATURES, mood),
      earsAndNose(SKIN, 0.1),
      shell(HAIR, 1.07, 1.2),
      cap(color).at(0, 0.5, -0.08).turn(-0.25),
    ],
    headRadius: 0.26,
    arm: arm(color, LEATHER, SKIN, 0.052),
    leg: { ...leg('#e6d8b4', LEATHER, 0.06), length: 0.34 },
    farHeld: bow(pose === 'windup' ? 0.36 : 0),
  };
}

const AIMING: Partial<Stance> = {
  hips: [-0.15, 0.88],
  twist: 0.3,
  farHand: [1.1, -0.1, -0.08, 0.9],
  nearFoot: [-0.75, 0],
  farFoot: [0.55, 0],
};

export const model: FigureModel = {
  face: { height: 1.02, span: 0.92, across: 0.04 },
  build: person({
    size: 1,
    body,
    manner: {
      idle: { nearHand: [-0.3, -0.7, 0], farHand: [1.15, -0.15, 0.12, 0.4] },
      windup: { ...AIMING, lean: -0.12, nearHand: [0.6, -0.1, 0, 0.6], mood: 'brace' },
      strike: { ...AIMING, lean: 0.08, nearHand: [-0.9, 0.3, 0] },
      stepLeft: { farHand: [1.3, -0.15, 0.2] },
      stepRight: { farHand: [1.2, -0.25, 0.08] },
    },
  }),
};
