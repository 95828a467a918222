import { shaft } from '../../kit/figure/arms.ts';
import { arm, band, cape, leg } from '../../kit/figure/clothes.ts';
import { burst, sparkles, swoosh } from '../../kit/figure/effects.ts';
import { face } from '../../kit/figure/face.ts';
import { strand } from '../../kit/figure/forms.ts';
import { type Moment, person } from '../../kit/figure/person.ts';
import type { Body } from '../../kit/figure/rig.ts';
import { group, type Part, type Parts, pair, times } from '../../kit/Part.ts';
import { BONE, GOLD, INK } from '../../kit/palette.ts';
import { ball, cone, dome, glowing, ring, tube } from '../../kit/shapes.ts';
import type { FigureModel } from '../Model.ts';
import { DARK, ear, FEATURES, HIDE } from './gremlin.ts';

const VELVET = '#cf2a44';
const ERMINE = '#fbf6ee';
const GILT = glowing(GOLD, 0.15);
const EMERALD = glowing('#3fe08a', 0.5);

/** For a head of radius 1. */
function crown(): Part {
  return group(
    dome(VELVET, 0.6).size(1, 1.15, 1).at(0, 0.1),
    tube(GILT, 0.68, 0.6, 0.3, 10),
    times(6, (point) =>
      group(
        cone(GILT, 0.24, 0.6, 4).size(1, 1, 0.4).at(0, 0.4, 0.68).turn(0.22),
        ball(GILT, 0.1).at(0, 0.72, 0.75),
      ).turn(0, point * 1.047),
    ),
    ball(EMERALD, 0.17, 0).at(0, 0.04, 0.66),
  );
}

function sceptre(): Part {
  return group(
    shaft(-0.14, 0.42, GILT),
    ball(GILT, 0.045).at(0, -0.15),
    tube(GILT, 0.1, 0.03, 0.1).at(0, 0.38),
    ball(EMERALD, 0.125, 0).at(0, 0.51),
    times(4, (claw) =>
      group(strand(GILT, [0.08, 0.41, 0, 0.022], [0.135, 0.52, 0, 0.02], [0.07, 0.65, 0, 0])).turn(
        0,
        claw * 1.57 + 0.4,
      ),
    ),
  );
}

function drumstick(): Part {
  return group(
    shaft(-0.1, 0.12, BONE),
    pair((side) => ball(BONE, 0.032).at(side * 0.022, -0.11)),
    ball('#c06a2c', 0.1).size(1, 1.35, 1).at(0, 0.21),
  );
}

/** Tufts of spotted fur, over the shoulders and down each side of the belly. */
function ermine(): Parts {
  const tufts = [
    [0.13, 0.52, -0.17],
    [0.29, 0.5, -0.04],
    [0.27, 0.46, 0.14],
    [0.3, 0.34, 0.22],
    [0.34, 0.21, 0.23],
    [0.35, 0.08, 0.21],
    [0.35, -0.04, 0.16],
  ] as const;
  return pair((side) =>
    tufts.map(([x, y, z], index) =>
      group(
        ball(ERMINE, index < 3 ? 0.125 : 0.085),
        index % 2 === 0 && cone(INK, 0.018, 0.055, 4).at(0, 0, index < 3 ? 0.12 : 0.08),
      ).at(side * x, y, z),
    ),
  );
}

function body({ pose, mood, wind }: Moment): Body {
  const droop = mood === 'pain' || mood === 'out' ? 0.8 : 0.3;
  return {
    trunk: [
      ball(VELVET, 0.41, 2).size(1.05, 0.88, 0.85).at(0, 0.2, -0.04),
      ball(HIDE, 0.35, 2).at(0, 0.19, 0.08),
      ball('#e0b5ff', 0.28, 2).at(0, 0.16, 0.18),
      ball(DARK, 0.022).at(0, 0.08, 0.445),
      band('#5d3d28', 0.34, 0.09, -0.06).size(1, 1, 1.1),
      ermine(),
      pair((side) =>
        strand(
          GILT,
          [side * 0.22, 0.46, 0.22, 0.016],
          [side * 0.13, 0.37, 0.37, 0.016],
          [0, 0.31, 0.43, 0.016],
        ),
      ),
      group(tube(GILT, 0.075, 0.075, 0.03, 10).turn(Math.PI / 2), ball(EMERALD, 0.04, 0).at(0, 0, 0.02))
        .at(0, 0.28, 0.44)
        .turn(-0.4),
      pose !== 'down' &&
        cape(VELVET, wind * 0.2, 0.66)
          .size(1.55, 1, 1.25)
          .at(0, 0.5, -0.03),
    ],
    shoulders: [0.38, 0.42],
    head: [
      group(face({ ...FEATURES, brows: ['#f4ecff', 12], eyeSize: 1.05, mouthSize: 1.3 }, mood)).size(
        1.2,
        0.95,
        1,
      ),
      ball(HIDE, 0.8, 2).size(1.42, 0.6, 0.9).at(0, -0.7, -0.04),
      ball(DARK, 0.17).size(1.2, 0.9, 1.3).at(0, -0.2, 1.02),
      pair((side) =>
        group(ear(side, droop))
          .size(0.85)
          .at(side * 0.25, 0),
      ),
      ring(GILT, 0.17, 0.05).at(-1.45, -0.42, 0.1),
      pose !== 'down' &&
        crown()
          .at(-0.12, pose === 'hurt' || pose === 'skill' ? 1.3 : 0.92)
          .turn(0, 0, 0.16),
    ],
    headRadius: 0.27,
    hunch: [0.1, 0.04],
    arm: { ...arm(VELVET, HIDE, DARK, 0.065), length: 0.33, endRadius: 0.08 },
    leg: { ...leg(HIDE, DARK, 0.07), length: 0.3, endRadius: 0.11 },
    nearHeld: [sceptre(), pose === 'strike' && swoosh(GOLD, 0.68, 0.22, 1.1)],
    farHeld: pose !== 'down' && pose !== 'hurt' && drumstick(),
  };
}

/** They spill from his robe. */
function coins(...places: (readonly [x: number, y: number])[]): Parts {
  return places.map(([x, y], index) =>
    tube(GILT, 0.05, 0.05, 0.018, 9)
      .at(x, y, 0.5)
      .turn(0.9, 0, index * 1.3),
  );
}

export const model: FigureModel = {
  face: { height: 1.55, span: 1.25, across: 0.03 },
  stageOnly: true,
  build: person({
    size: 1.4,
    body,
    manner: {
      idle: {
        lean: -0.06,
        twist: 0.35,
        headTwist: 0.35,
        nearHand: [-0.7, -0.5, -0.2, 0.7],
        farHand: [0.7, -0.3, 0.3, 0.7],
        nearFoot: [-0.75, 0],
        farFoot: [0.75, 0],
        mood: 'leer',
      },
      windup: {
        hips: [0.3, 0.95],
        lean: -0.22,
        nearHand: [-0.55, 0.95, -0.3, 0.8],
        farHand: [0.8, -0.2, 0.6],
        nearFoot: [-0.4, 0],
        farFoot: [1.3, 0.45],
      },
      strike: {
        hips: [-0.6, 0.9],
        lean: 0.3,
        twist: 0.9,
        nearHand: [1.3, -0.5, 1.65, 0.9],
        farHand: [-0.6, -0.2, -0.4, -1.2],
        nearFoot: [-1.7, 0.2],
        farFoot: [0, 0],
        wind: 0.4,
      },
      skill: {
        hips: [0, 1.45],
        lean: 0.08,
        twist: 0.15,
        headLean: -0.12,
        headTwist: 0.2,
        nearHand: [-0.8, 0.3, -0.3, 0.8],
        farHand: [0.9, 0.4, 0.5, 0.8],
        nearFoot: [-1.2, 0.7],
        farFoot: [1.2, 0.6],
      },
      guard: {
        hips: [-0.3, 0.75],
        lean: -0.15,
        twist: 0.7,
        headLean: -0.15,
        nearHand: [1.2, -0.6, 1, 1],
        farHand: [0.9, 0.5, -0.2, 0.8],
        nearFoot: [-1.1, 0],
        farFoot: [0.6, 0],
        wind: 0.2,
      },
      hurt: {
        hips: [0.6, 0.95],
        lean: -0.32,
        headLean: -0.3,
        nearHand: [-0.5, -0.5, -0.4, 0.7],
        nearFoot: [0, 0],
        farFoot: [1.7, 0.6],
      },
      down: {
        hips: [0.8, 1.2],
        lean: -1.4,
        twist: 0.8,
        headLean: -0.9,
        nearHand: [0.4, 0, 1.55, 0.8],
        nearFoot: [2.1, 0.7],
        farFoot: [2, 1.5],
      },
      cheer: {
        hips: [0, 1.05],
        lean: -0.12,
        headLean: -0.2,
        nearHand: [-0.6, 0.6, -0.1, 0.9],
        farHand: [0.9, 0.4, 0.4, 0.8],
        nearFoot: [-0.7, 0],
        farFoot: [1, 0.4],
      },
    },
    props: {
      skill: () => [
        pair((side) => burst('#ff7ad1', 0.16).at(side * 0.55, 0.08, 0.2)),
        coins([-0.8, 0.45], [0.78, 0.5], [0.9, 0.3]),
      ],
      hurt: () => coins([0.6, 1.2], [0.8, 1], [0.85, 0.7]),
      down: () => [
        crown().size(0.25).at(0.68, 0.15, 0.6).turn(0.1, 0, -0.4),
        coins([-0.2, 0.02], [0.3, 0], [0.45, 0.02]),
      ],
      cheer: () => sparkles(GOLD, [-0.85, 1.6, 0.09], [0.6, 1.5, 0.1], [0.85, 1.25, 0.06]),
    },
  }),
};
