import { BLADE, plate, shaft } from '../../kit/figure/arms.ts';
import { arm, band, belt, cape, darker, earsAndNose, leg, tunic } from '../../kit/figure/clothes.ts';
import { flame, swoosh } from '../../kit/figure/effects.ts';
import { type Features, face } from '../../kit/figure/face.ts';
import { type Point, shell, strand } from '../../kit/figure/forms.ts';
import { type Moment, person } from '../../kit/figure/person.ts';
import type { Body } from '../../kit/figure/rig.ts';
import { group, type Part, type Parts, pair, times } from '../../kit/Part.ts';
import { BONE, GOLD, LEATHER, SKIN } from '../../kit/palette.ts';
import { ball, cone, dome, tube } from '../../kit/shapes.ts';
import type { FigureModel } from '../Model.ts';

const BEARD = '#ea8a1e';
const FUR = '#d9c7a4';
const IRON = '#8793a8';

const FEATURES: Features = {
  skin: SKIN,
  iris: '#3d7fb8',
  brows: ['#a8551a', 11],
  eyeSize: 0.95,
  mouthSize: 1.15,
  marks: [[BEARD, 'M-100 10Q-70 40 -30 30Q0 16 30 30Q70 40 100 10V100H-100Z']],
};

function axe(): Part {
  const edge: Point[] = [
    [0.04, -0.05],
    [0.14, -0.08],
    [0.2, -0.2],
    [0.28, -0.1],
    [0.3, 0.04],
    [0.24, 0.2],
    [0.14, 0.09],
    [0.04, 0.06],
  ];
  return group(
    shaft(-0.2, 0.72),
    ball(GOLD, 0.045).at(0, -0.2),
    group(
      plate(BLADE, edge, 0.04),
      plate(BLADE, edge, 0.04).turn(0, Math.PI).size(0.75),
      tube(IRON, 0.055, 0.055, 0.2),
      cone(GOLD, 0.045, 0.13).at(0, 0.17),
    ).at(0, 0.58),
  );
}

function helmet(color: string): Part {
  return group(
    dome(color, 1.02).size(1, 0.85, 1),
    tube(IRON, 1.04, 1.07, 0.24, 12),
    ball(GOLD, 0.17, 0).at(0, 0.02, 1.06),
    cone(GOLD, 0.16, 0.36).at(0, 0.98),
    pair((side) =>
      strand(
        BONE,
        [side * 0.8, 0.3, 0, 0.3],
        [side * 1.35, 0.5, 0, 0.25],
        [side * 1.55, 1, 0, 0.16],
        [side * 1.35, 1.55, 0, 0],
      ),
    ),
  );
}

function beard(): Parts {
  return [
    shell(BEARD, 1.05, 1.25).turn(0.1),
    strand(BEARD, [0, -0.95, 0.2, 0.55], [0, -1.3, 0.72, 0.44], [0, -1.85, 1.15, 0]),
    pair((side) => [
      strand(
        BEARD,
        [side * 0.8, -0.4, 0.1, 0.26],
        [side * 0.62, -0.98, 0.5, 0.3],
        [side * 0.62, -1.5, 0.95, 0],
      ),
      strand(
        BEARD,
        [side * 0.05, -0.27, 0.93, 0.08],
        [side * 0.42, -0.29, 0.84, 0.1],
        [side * 0.8, -0.42, 0.75, 0],
      ),
    ]),
  ];
}

function body({ pose, color, mood, wind }: Moment): Body {
  return {
    trunk: [
      tunic(color, 0.24, 0.29),
      belt(0.26),
      band(FUR, 0.3, 0.05, -0.07),
      cape(darker(color, 0.7), wind, 0.55),
      pair((side) =>
        times(3, (tuft) =>
          ball(FUR, 0.11, 0)
            .at(side * (0.29 - (tuft % 2) * 0.07), 0.4, 0.08 - tuft * 0.09)
            .turn(tuft, side),
        ),
      ),
    ],
    shoulders: [0.3, 0.32],
    head: [
      face(FEATURES, mood),
      earsAndNose('#f0a583', 0.18),
      beard(),
      pose !== 'down' && helmet(color).at(0, 0.48, -0.08).turn(-0.22),
    ],
    headRadius: 0.27,
    arm: arm(SKIN, LEATHER, SKIN, 0.075),
    leg: leg('#4a4560', LEATHER, 0.085),
    nearHeld: pose !== 'down' && [
      axe(),
      pose === 'strike' && swoosh('#bfe0ff', 0.85),
      pose === 'skill' && flame('#ff6a2b', '#ffc53d').size(0.42).at(0.02, 0.6, -0.1).turn(0, 0, -0.3),
    ],
  };
}

export const model: FigureModel = {
  face: { height: 1.12, span: 1, across: 0.05 },
  pieceSize: 0.92,
  build: person({
    size: 1.1,
    body,
    manner: {
      idle: { nearHand: [-0.65, -0.5, -0.5] },
      windup: { nearHand: [-0.5, 0.85, -0.45, 0.2] },
      hurt: { nearHand: [-0.75, -0.5, -0.7] },
      strike: {
        hips: [-0.35, 0.72],
        nearHand: [0.85, -0.55, 1.62],
        nearFoot: [-1.3, 0.08],
        farFoot: [0.35, 0],
      },
      skill: {
        hips: [0.3, 1.4],
        nearHand: [-0.55, 0.75, -0.4],
        farHand: [0.7, -0.1, 0],
        nearFoot: [-0.45, 0.7],
        farFoot: [0.8, 0.85],
      },
      down: {
        hips: [0.85, 0.65],
        nearFoot: [1.8, 0.15],
        farFoot: [1.7, 0.6],
        nearHand: [0.5, 0, 0],
        farHand: [0.2, 0.7, 0],
      },
      guard: {
        hips: [-0.45, 0.7],
        lean: -0.15,
        twist: 1.1,
        headLean: -0.05,
        nearHand: [1.2, -0.4, 0.6, 0.5],
        farHand: 0.2,
      },
    },
    props: {
      down: (color) => [
        helmet(color).size(0.27).at(-0.72, 0.02, -0.25).turn(0, 0, 0.2),
        axe().at(0.25, 0.25, -0.5).turn(0, 0, -0.5),
      ],
    },
  }),
};
