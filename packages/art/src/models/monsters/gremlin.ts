import { plate } from '../../kit/figure/arms.ts';
import { arm, band, leg } from '../../kit/figure/clothes.ts';
import { swoosh } from '../../kit/figure/effects.ts';
import { type Features, face } from '../../kit/figure/face.ts';
import { type Point, strand } from '../../kit/figure/forms.ts';
import { type Moment, person } from '../../kit/figure/person.ts';
import type { Body } from '../../kit/figure/rig.ts';
import { group, type Part, type Parts, pair, times } from '../../kit/Part.ts';
import { BONE } from '../../kit/palette.ts';
import { ball, cone } from '../../kit/shapes.ts';
import type { FigureModel } from '../Model.ts';

export const HIDE = '#b06be0';
export const DARK = '#7a42ad';
const RAGE = '#ff7ad1';

export const FEATURES: Features = {
  skin: HIDE,
  iris: '#ff9d1f',
  whites: '#fff07a',
  brows: ['#43206b', 7],
  eyeSize: 1.2,
  mouthSize: 1.2,
  fangs: true,
};

function claws(): Parts {
  return times(3, (claw) =>
    group(strand(BONE, [0, 0.04, 0, 0.028], [0, 0.15, 0, 0.024], [0.06, 0.25, 0, 0])).turn(
      0,
      0,
      (claw - 1) * 0.5,
    ),
  );
}

function scratches(): Part {
  return group(times(3, (claw) => swoosh(RAGE, 0.3 + claw * 0.1, 0.06, 1.5)));
}

export function ear(side: number, droop: number): Part {
  const leaf: Point[] = [
    [0, -0.35],
    [0.7, -0.3],
    [0.8, -0.05],
    [0.95, -0.15],
    [1.6, 0.55],
    [0.6, 0.45],
    [0, 0.25],
  ];
  return group(
    group(
      plate(HIDE, leaf, 0.08),
      pair((face) =>
        plate('#ff9ec7', leaf)
          .size(0.62)
          .at(0.2, 0.03, face * 0.05),
      ),
    ).turn(0, 0, 0.15 - droop),
  )
    .at(side * 0.85, 0.1)
    .turn(0, side < 0 ? Math.PI - 0.2 : -0.1);
}

function tail(wind: number): Part {
  const tip = -0.42 - wind * 0.1;
  return group(
    strand(
      DARK,
      [0, 0.03, -0.1, 0.04],
      [-0.2, -0.08, -0.3, 0.035],
      [-0.38, 0, -0.42, 0.03],
      [tip, 0.2, -0.45, 0.02],
    ),
    cone(RAGE, 0.075, 0.16, 4).at(tip - 0.01, 0.26, -0.45),
  );
}

function body({ pose, mood, wind }: Moment): Body {
  const droop = mood === 'pain' || mood === 'out' ? 0.7 : 0;
  const slashes = pose === 'strike' || pose === 'skill';
  return {
    trunk: [
      ball(HIDE, 0.19).size(1, 1.15, 0.9).at(0, 0.16),
      ball('#e0b5ff', 0.13).at(0, 0.15, 0.07),
      band('#c98b45', 0.17, 0.06, 0.02),
      cone('#8a5a33', 0.12, 0.2, 4).size(1, 1, 0.4).turn(3).at(0, -0.09, 0.13),
      // It lies on its back with its tail in the air.
      tail(wind).turn(0, pose === 'down' ? -2 : 0),
    ],
    shoulders: [0.17, 0.26],
    head: [
      group(face(FEATURES, mood)).size(1.12, 0.95, 1),
      cone(DARK, 0.12, 0.3, 5).turn(1.8).at(0, -0.2, 1.05),
      pair((side) => ear(side, droop)),
      times(3, (tuft) =>
        strand(
          RAGE,
          [0, 0.7, 0.4 - tuft * 0.4, 0.26],
          [-0.05, 1.15, 0.35 - tuft * 0.5, 0.17],
          [-0.25, 1.55 - tuft * 0.12, -tuft * 0.55, 0],
        ),
      ),
    ],
    headRadius: 0.29,
    hunch: [0.04, -0.03],
    arm: { ...arm(HIDE, HIDE, DARK, 0.04), length: 0.38 },
    leg: { ...leg(HIDE, DARK, 0.045), length: 0.32, endRadius: 0.09 },
    nearHeld: [claws(), slashes && scratches()],
    farHeld: [claws(), pose === 'skill' && scratches()],
  };
}

export const model: FigureModel = {
  face: { height: 0.8, span: 1, across: 0.06 },
  build: person({
    size: 1.05,
    body,
    manner: {
      idle: {
        hips: [-0.1, 0.75],
        lean: 0.22,
        headLean: -0.12,
        nearHand: [-0.7, -0.45, -1.9],
        farHand: [0.75, -0.3, 1.2],
        nearFoot: [-0.75, 0],
        farFoot: [0.6, 0],
        mood: 'leer',
      },
      windup: {
        hips: [-0.5, 0.55],
        lean: 0.35,
        headLean: 0.2,
        nearHand: [-1, 0.3, -0.6],
        farHand: [0.7, -0.55, 1.7],
        nearFoot: [-1.2, 0],
        farFoot: [0.2, 0],
        mood: 'fierce',
      },
      strike: { nearHand: [1.2, -0.35, 1.9] },
      skill: {
        hips: [0, 1.9],
        lean: 0.4,
        twist: 0.4,
        headLean: 0.25,
        nearHand: [-1.1, -0.2, -1.3],
        farHand: [1.1, 0, 1.9],
        nearFoot: [-0.9, 1.4],
        farFoot: [0.5, 1.2],
      },
      guard: {
        hips: [-0.4, 0.5],
        lean: -0.1,
        headLean: -0.2,
        farHand: [1.1, 0.5, -0.1, 0.9],
        nearHand: [1.1, -0.1, 0.6, 0.8],
      },
      down: { headLean: -0.75, nearHand: [0.6, 0, 1.55, 0.6], hips: [0.7, 0.55] },
      cheer: { nearHand: [-1.1, 0.1, -0.7], farHand: [1.1, 0.1, 0.7] },
    },
  }),
};
