import { BLADE, plate, shaft } from '../../kit/figure/arms.ts';
import { arm, belt, cape, darker, leg, tunic } from '../../kit/figure/clothes.ts';
import { sparkles, star, swoosh } from '../../kit/figure/effects.ts';
import { type Features, face } from '../../kit/figure/face.ts';
import { lathe, shell, strand } from '../../kit/figure/forms.ts';
import { type Moment, person } from '../../kit/figure/person.ts';
import type { Body } from '../../kit/figure/rig.ts';
import { group, type Part, type Parts, times } from '../../kit/Part.ts';
import { GOLD, LEATHER, WOOD } from '../../kit/palette.ts';
import { ball, box, cone, ring } from '../../kit/shapes.ts';
import type { FigureModel } from '../Model.ts';

const NIGHT = '#46415f';

const FEATURES: Features = {
  skin: '#e8ae80',
  iris: '#2fa86b',
  brows: ['#2a2133', 7],
  eyeSize: 1.08,
  mouthSize: 0,
};

function dagger(): Part {
  return group(
    shaft(-0.1, 0.08, LEATHER),
    box(GOLD, 0.15, 0.04, 0.06).at(0, 0.09),
    plate(
      BLADE,
      [
        [-0.01, 0.13],
        [0.012, 0.13],
        [0.04, 0.27],
        [-0.02, 0.41],
        [0, 0.27],
      ],
      0.032,
    ),
  );
}

function hood(color: string, wind: number): Parts {
  return [
    shell(color, 1.2, 0.92).turn(0.05),
    ring(darker(color, 0.6), 0.97, 0.11).at(0, -0.03, 0.72),
    strand(color, [0, 0.45, -0.3, 0.8], [-0.3, 0.95, -0.95, 0.4], [-0.9, 0.5 + wind * 0.6, -1.6, 0]),
    lathe(
      NIGHT,
      [
        [0, -1.2],
        [0.6, -0.98],
        [0.95, -0.6],
        [1.04, -0.26],
        [0, -0.2],
      ],
      12,
    ).at(0, 0, 0.03),
    times(3, (lock) =>
      cone('#2a2133', 0.22, 0.5, 4)
        .at(lock * 0.3 - 0.4, 0.6, 0.8)
        .turn(-0.5, 0, 3.5),
    ),
  ];
}

function body({ pose, color, mood, wind }: Moment): Body {
  return {
    trunk: [
      tunic(NIGHT, 0.16, 0.19),
      belt(0.18, color),
      lathe(color, [
        [0.26, 0.26],
        [0.21, 0.38],
        [0.05, 0.45],
      ]),
      cape(color, wind, 0.6, 0.14),
      ball('#b98548', 0.075).at(-0.16, 0, 0.13),
    ],
    shoulders: [0.2, 0.32],
    head: [face(FEATURES, mood), hood(color, wind)],
    headRadius: 0.26,
    arm: arm(NIGHT, WOOD, FEATURES.skin, 0.048),
    leg: leg(NIGHT, WOOD, 0.058),
    nearHeld: [dagger(), pose === 'skill' && swoosh('#c9a6ff', 0.5, 0.18, 1.3)],
    farHeld:
      pose === 'cheer'
        ? [ball('#b98548', 0.14).at(0, 0.19), cone(GOLD, 0.09, 0.1).at(0, 0.35)]
        : [dagger(), pose === 'skill' && swoosh('#c9a6ff', 0.55, 0.2, 1.4)],
  };
}

export const model: FigureModel = {
  face: { height: 1.04, span: 0.92, across: 0.05 },
  build: person({
    size: 1.1,
    body,
    manner: {
      idle: {
        hips: [-0.1, 0.82],
        lean: 0.16,
        nearHand: [-0.8, -0.35, -2.3],
        farHand: [0.75, -0.35, 0.6],
        nearFoot: [-0.7, 0],
        wind: 0.55,
        mood: 'sly',
      },
      windup: {
        hips: [-0.4, 0.6],
        lean: 0.3,
        nearHand: [-1, 0.2, -0.9],
        farHand: [0.7, -0.4, 1.2],
        nearFoot: [-1, 0],
        farFoot: [0.4, 0],
        wind: 0.5,
      },
      strike: { lean: 0.65, nearHand: [1.15, -0.25, 1.55], farHand: [-0.9, 0.35, -0.8, -1.5] },
      skill: {
        hips: [-0.5, 1.9],
        lean: 0.75,
        twist: 0.9,
        headLean: 0.4,
        nearHand: [0.1, -1, 3],
        farHand: [1.1, -0.1, 1.9],
        nearFoot: [-1.5, 1.8],
        farFoot: [-1, 1.25],
        mood: 'sly',
      },
      guard: {
        hips: [-0.4, 0.7],
        lean: -0.25,
        headLean: -0.15,
        twist: 1,
        nearHand: [1.6, -0.1, 0.75, 0.7],
        farHand: [1.4, 0, -0.35, 0.9],
      },
    },
    props: {
      // The smoke that the thief leaps out of.
      skill: () =>
        times(5, (puff) =>
          star(puff % 2 ? '#8d7bb8' : '#b9a8e0', 0.2 - Math.abs(puff - 2) * 0.04, 6, 1).at(
            puff * 0.17 - 0.85,
            0.12 + (puff % 2) * 0.12,
            puff % 2 ? -0.1 : 0,
          ),
        ),
      cheer: () => sparkles(GOLD, [0.85, 1.35, 0.09], [0.65, 1.55, 0.06]),
    },
  }),
};
