import { arm, band, leg } from '../../kit/figure/clothes.ts';
import { burst, swoosh } from '../../kit/figure/effects.ts';
import { type Features, face } from '../../kit/figure/face.ts';
import { lathe, strand } from '../../kit/figure/forms.ts';
import type { Mood } from '../../kit/figure/moods.ts';
import { type Moment, person } from '../../kit/figure/person.ts';
import type { Body } from '../../kit/figure/rig.ts';
import { group, type Part, type Parts, pair, times } from '../../kit/Part.ts';
import { BONE, GOLD, INK, LEATHER, WOOD } from '../../kit/palette.ts';
import { ball, box, cone, dome, ring, tube } from '../../kit/shapes.ts';
import type { FigureModel } from '../Model.ts';

const HIDE = '#92ad55';
const IRON = '#6b7288';

const FEATURES: Features = {
  skin: HIDE,
  iris: '#c2410c',
  whites: '#ffe45e',
  brows: ['#3d4d20', 14],
  eyeSize: 1,
  mouthSize: 0,
  marks: [
    ['#3a0f1c', 'M-60 100V48Q0 26 60 48V100Z'],
    [BONE, `M-36 40${'l9 14l9 -15'.repeat(4)}Z`],
  ],
};

function club(): Part {
  return group(
    lathe(
      WOOD,
      [
        [0, -0.16],
        [0.055, -0.15],
        [0.045, 0.12],
        [0.13, 0.5],
        [0.15, 0.66],
        [0.09, 0.75],
        [0, 0.76],
      ],
      7,
    ),
    tube(IRON, 0.145, 0.125, 0.07).at(0, 0.46),
    times(6, (spike) =>
      group(
        cone(BONE, 0.04, 0.14)
          .at(0.18, 0)
          .turn(0, 0, -Math.PI / 2),
      )
        .at(0, 0.56 + (spike % 2) * 0.09)
        .turn(0, spike * 1.05),
    ),
  );
}

/** Its jaw drops as far as `gape`. */
function head(mood: Mood, gape: number): Parts {
  return [
    face(FEATURES, mood),
    ball('#7c9a40', 0.26).size(1.25, 0.85, 1).at(0, -0.22, 1),
    ball('#3a0f1c', 0.7).size(1.05, 0.6, 0.8).at(0, -0.85, 0.25),
    group(
      ball(HIDE, 0.8).size(1.25, 0.55, 1),
      ball('#e0566c', 0.4).size(1.1, 0.4, 1).at(0, 0.36, 0.1),
      pair((side) => [
        strand(
          BONE,
          [side * 0.6, 0.15, 0.55, 0.16],
          [side * 0.76, 0.55, 0.65, 0.12],
          [side * 0.74, 0.9, 0.6, 0],
        ),
        box(BONE, 0.2, 0.24, 0.1).at(side * 0.16, 0.3, 0.64),
      ]),
    )
      .at(0, -0.85 - gape, 0.42)
      .turn(gape * 0.5),
    pair((side) =>
      cone(HIDE, 0.28, 0.7, 5)
        .at(side * 1.15, 0.05)
        .turn(0, 0, -side * 1.3),
    ),
    ring(GOLD, 0.19, 0.06).at(-1.2, -0.28, 0.05),
    strand(BONE, [0, 0.8, 0.35, 0.24], [0, 1.25, 0.5, 0.15], [0, 1.6, 0.35, 0]),
  ];
}

function body({ pose, mood }: Moment): Body {
  const roars = ['shout', 'pain', 'joy', 'out'].includes(mood);
  return {
    trunk: [
      ball(HIDE, 0.4, 2).size(1, 0.9, 0.9).at(0, 0.22),
      ball(HIDE, 0.36).size(1.2, 0.8, 0.9).at(0, 0.46, -0.05),
      ball('#cbd68a', 0.3, 2).at(0, 0.21, 0.13),

      band(LEATHER, 0.39, 0.1, 0.02).size(1, 1, 1),
      times(10, (flap) =>
        group(cone('#b0763c', 0.13, 0.22, 4).size(1, 1, 0.4).turn(2.9).at(0, -0.12, 0.35)).turn(
          0,
          flap * 0.63,
        ),
      ),
      group(
        ball(BONE, 0.08),
        pair((side) => ball(INK, 0.022).at(side * 0.03, 0, 0.068)),
      ).at(0, 0.02, 0.41),
      group(
        dome(IRON, 0.2),
        times(3, (spike) =>
          cone(BONE, 0.045, 0.16)
            .at(0, 0.22 - Math.abs(spike - 1) * 0.04, (spike - 1) * 0.11)
            .turn((spike - 1) * 0.6),
        ),
      )
        .at(-0.42, 0.55)
        .turn(0, 0, 0.5),
    ],
    shoulders: [0.42, 0.5],
    head: head(mood, roars ? 0.32 : 0),
    headRadius: 0.255,
    hunch: [0.17, 0.1],
    arm: { ...arm(HIDE, HIDE, HIDE, 0.11), length: 0.46 },
    leg: { ...leg('#77933f', '#77933f', 0.115), length: 0.36 },
    nearHeld: [club(), pose === 'strike' && swoosh('#ffe9c2', 0.8, 0.22, 1)],
  };
}

export const model: FigureModel = {
  face: { height: 1.5, span: 1.05, across: 0.2 },
  pieceSize: 0.85,
  build: person({
    size: 1.28,
    body,
    manner: {
      idle: {
        lean: 0.06,
        nearHand: [-0.4, -0.6, -0.25],
        farHand: [0.35, -0.8, 0],
        nearFoot: [-0.7, 0],
        farFoot: [0.7, 0],
        mood: 'glare',
      },
      windup: {
        hips: [0.1, 0.9],
        lean: -0.2,
        nearHand: [-0.4, 0.7, -0.25],
        nearFoot: [-0.55, 0],
        farFoot: [0.9, 0.25],
        farHand: [0.7, -0.1, 0],
      },
      strike: {
        hips: [-0.85, 0.8],
        lean: 0.3,
        twist: 1.2,
        nearHand: [0.95, -0.7, 1.62],
        nearFoot: [-1.6, 0.08],
        farFoot: [0.1, 0],
      },
      skill: {
        hips: [-1, 0.75],
        lean: 0.55,
        twist: 1.1,
        headLean: 0.2,
        nearHand: [0.65, -0.7, 1.9, 0.5],
        farHand: 0.15,
        nearFoot: [-1.8, 0.3],
        farFoot: [-0.2, 0],
      },
      guard: {
        hips: [-0.6, 0.75],
        lean: -0.05,
        twist: 1,
        nearHand: [1.4, -0.7, 0.65, 0.5],
        farHand: 0.18,
        nearFoot: [-1.4, 0],
      },
      hurt: {
        hips: [0.4, 0.92],
        lean: -0.35,
        nearHand: [-0.3, -0.7, -0.4],
        nearFoot: [-0.2, 0],
        farFoot: [1.2, 0.45],
        farHand: [0.7, 0.3, 0],
      },
      down: {
        hips: [0.9, 1],
        lean: -1.5,
        twist: 1.05,
        nearHand: [0.5, 0, 1.55, 0.5],
        nearFoot: [2.1, 0.2],
        farFoot: [2, 0.8],
      },
      cheer: {
        mood: 'shout',
        headLean: -0.15,
        hips: [0, 1],
        nearHand: [-0.5, 0.7, -0.1],
        farHand: [0.55, 0.7, 0],
        nearFoot: [-0.6, 0],
        farFoot: [0.8, 0.3],
      },
      stepLeft: { nearHand: [-0.5, -0.5, -0.3] },
    },
    props: {
      skill: () => [
        burst('#ffab3d', 0.34, 9).at(0.7, 0.16, 0.1),
        times(4, (stone) =>
          ball('#a9a3b8', 0.07 - stone * 0.01, 0).at(0.5 + stone * 0.15, 0.62 + (stone % 2) * 0.2, 0.3),
        ),
      ],
    },
  }),
};
