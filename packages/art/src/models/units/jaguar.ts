import { shaft } from '../../kit/figure/arms.ts';
import { arm, band, leg, nose, tunic } from '../../kit/figure/clothes.ts';
import { swoosh } from '../../kit/figure/effects.ts';
import { eyeball, type Features, face } from '../../kit/figure/face.ts';
import { onBall, type Point, shell, tendril } from '../../kit/figure/forms.ts';
import { type Moment, person } from '../../kit/figure/person.ts';
import type { Body } from '../../kit/figure/rig.ts';
import { PALE_WOOD } from '../../kit/figure/wheels.ts';
import { group, type Part, type Parts, pair, times } from '../../kit/Part.ts';
import { GOLD, INK } from '../../kit/palette.ts';
import { ball, box, cone, glowing } from '../../kit/shapes.ts';
import type { FigureModel } from '../Model.ts';

const PELT = glowing('#f5b32e', 0.15);
const SPOT = '#4a2a18';
const CREAM = '#fff1cf';
const JADE = '#1fc9a0';
const OBSIDIAN = glowing('#6c62a0', 0.25);
const BROWN = '#b8713f';

const FEATURES: Features = {
  skin: BROWN,
  iris: '#3a2a22',
  brows: [INK, 8],
  eyeSize: 1.05,
  marks: [[JADE, 'M-80 22H-22V32H-80ZM80 22H22V32H80Z']],
};

/** How far down and round the hood each one is. */
const SPOTS: readonly Point[] = [
  [0.45, -1.5],
  [0.9, -1.15],
  [1.3, -1.45],
  [1.7, -1.25],
  [2.05, -1.5],
  [1, -1.9],
  [1.6, -1.95],
  [0.2, 0],
  [1, 1.2],
];

/** He looks out from between the beast's jaws. */
function hood(): Parts {
  return [
    shell(PELT, 1.16, 0.98).turn(0.25),
    SPOTS.map(([down, round]) => onBall(ball(SPOT, 0.15).size(1, 0.3, 1), 1.14, down, round)),
    ball(PELT, 0.8).size(1.15, 0.75, 1).at(0, 0.92, 0.3),
    ball(SPOT, 0.17).size(1.3, 0.8, 1).at(0, 1.02, 1.3),
    pair((side) => [
      ball(CREAM, 0.33)
        .size(1.15, 0.8, 1)
        .at(side * 0.27, 0.8, 1.05),
      cone('#ffffff', 0.12, 0.42)
        .at(side * 0.55, 0.48, 1.02)
        .turn(Math.PI),
      eyeball({ skin: '#f5b32e', iris: JADE }, 'glare', side)
        .size(0.28)
        .at(side * 0.44, 1.2, 0.7)
        .turn(-0.2, side * 0.2),
      ball(PELT, 0.34)
        .size(1, 1, 0.5)
        .at(side * 0.85, 1.42, 0.1),
      ball(SPOT, 0.19)
        .size(1, 1, 0.5)
        .at(side * 0.85, 1.44, 0.22),
    ]),
  ];
}

function plumes(color: string): Parts {
  return times(5, (plume) =>
    group(
      ball(glowing(color, 0.2), 1).size(0.3, 0.85, 0.1).at(0, 1.45),
      ball(JADE, 1).size(0.17, 0.3, 0.1).at(0, 2.2),
    )
      .at(0, 0.2, -0.75)
      .turn(0, -0.4, 1.25 - plume * 0.42),
  );
}

/** A paddle edged with obsidian. */
function macuahuitl(): Part {
  return group(
    shaft(-0.12, 0.2),
    box(PALE_WOOD, 0.11, 0.6, 0.05).at(0, 0.46),
    times(3, (tooth) =>
      box(OBSIDIAN, 0.2, 0.2, 0.02)
        .at(0, 0.27 + tooth * 0.17)
        .turn(0, 0, Math.PI / 4),
    ),
  );
}

function body({ pose, color, mood, wind }: Moment): Body {
  const curl = 0.3 + wind * 0.1;
  return {
    trunk: [
      tunic(color, 0.17, 0.22),
      band(PELT, 0.21, 0.09, 0.05),
      box(CREAM, 0.13, 0.22, 0.03).at(0, -0.05, 0.2),
      ball(GOLD, 0.07).size(1, 1, 0.4).at(0, 0.25, 0.19),
      tendril(
        PELT,
        [0, 0, -0.1, 0.045],
        [-0.25, -0.12, -0.25, 0.045],
        [-0.5, -0.1, -0.3, 0.05],
        [-0.56, curl - 0.25, -0.3, 0.05],
      ),
      ball(SPOT, 0.058).at(-0.56, curl - 0.24, -0.3),
    ],
    shoulders: [0.23, 0.32],
    head: [face(FEATURES, mood), nose(BROWN), hood(), plumes(color)],
    headRadius: 0.26,
    arm: arm(PELT, PELT, BROWN),
    leg: { ...leg(PELT, PELT), length: 0.35 },
    farHeld: [macuahuitl(), pose === 'strike' && swoosh('#8ff5d8', 0.72)],
    nearHeld: times(3, (claw) =>
      group(cone(CREAM, 0.025, 0.12).at(0, 0.12, 0.03)).turn(0, 0, (claw - 1) * 0.5),
    ),
  };
}

export const model: FigureModel = {
  face: { height: 1.02, span: 1.05, across: 0.08 },
  build: person({
    size: 1,
    body,
    manner: {
      idle: {
        hips: [-0.1, 0.8],
        lean: 0.16,
        nearHand: [-0.65, -0.4, -2.4],
        farHand: [0.75, -0.3, 0.35, 0.6],
        nearFoot: [-0.8, 0],
        farFoot: [0.55, 0],
        mood: 'fierce',
      },
      stepLeft: { nearHand: [-0.8, -0.4, -2.2], farHand: [0.95, -0.3, 0.5, 0.7] },
      stepRight: { nearHand: [-0.4, -0.6, -2.8], farHand: [0.85, -0.4, 0.35, 0.7] },
      windup: {
        hips: [-0.1, 1.2],
        nearFoot: [-0.5, 0.35],
        farFoot: [0.6, 0.7],
        nearHand: [-0.9, 0, -1],
        farHand: [0.85, 0.7, 0.05],
      },
      strike: { twist: 0.7, nearHand: [-0.9, 0, -1.6], farHand: [0.1, -0.25, 1.85, 1.2] },
    },
  }),
};
