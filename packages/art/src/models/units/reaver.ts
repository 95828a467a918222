import { shaft } from '../../kit/figure/arms.ts';
import { arm, belt, earsAndNose, leg, tunic } from '../../kit/figure/clothes.ts';
import { flame } from '../../kit/figure/effects.ts';
import { type Features, face } from '../../kit/figure/face.ts';
import { onBall } from '../../kit/figure/forms.ts';
import { type Moment, person } from '../../kit/figure/person.ts';
import type { Body } from '../../kit/figure/rig.ts';
import { group, type Part, type Parts, times } from '../../kit/Part.ts';
import { GOLD, LEATHER, SKIN } from '../../kit/palette.ts';
import { ball, box, cone, glowing, ring, tube } from '../../kit/shapes.ts';
import type { FigureModel } from '../Model.ts';

const FUR = '#6f6470';
const HAIR = '#2e2230';
const SACK = '#cfa86a';

function features(color: string): Features {
  return {
    skin: SKIN,
    iris: '#c98b1c',
    brows: [HAIR, 11],
    marks: [[color, 'M-100 -20Q0 -6 100 -20V22L62 20L54 44L44 20H-44L-54 44L-62 20L-100 22Z']],
  };
}

function mohawk(color: string): Part {
  return group(
    times(6, (spike) => onBall(cone(color, 0.34, 1.05 - spike * 0.06, 5), 1.32, 0.5 - spike * 0.42, 0)),
  ).turn(0, 0.45);
}

function beard(): Parts {
  return [
    times(5, (tuft) =>
      onBall(cone(HAIR, 0.3, 0.7, 5), 1.08, 2.6 - Math.abs(tuft - 2) * 0.16, (tuft - 2) * 0.6),
    ),
    ring(GOLD, 0.2, 0.06).at(-1.05, -0.45, 0.1),
  ];
}

/** The fire rises whichever way the torch is `aim`ed. */
function torch(aim: number, blaze: number): Part {
  return group(
    shaft(-0.12, 0.4).size(1.3, 1, 1.3),
    tube(HAIR, 0.085, 0.05, 0.13).at(0, 0.38),
    group(
      flame('#ff5a14', '#ffd23c')
        .size(blaze)
        .at(0, blaze * 0.45),
    )
      .at(0, 0.45, 0.12)
      .turn(0, 0, aim + 0.1),
  );
}

function loot(): Part {
  return group(
    ball(SACK, 0.25).size(1, 1.1, 0.9),
    tube(SACK, 0.16, 0.1, 0.1).at(0, 0.29),
    box(LEATHER, 0.11, 0.11, 0.02).at(-0.1, -0.04, 0.2).turn(0, -0.45, 0.3),
    times(3, (coin) => ball(glowing(GOLD, 0.4), 0.07).at((coin - 1) * 0.09, 0.36 + (coin % 2) * 0.05, 0.03)),
  );
}

function body({ pose, color, mood, farHand }: Moment): Body {
  return {
    trunk: [
      tunic(color, 0.21, 0.25),
      belt(0.23),
      times(8, (tuft) => onBall(cone(FUR, 0.09, 0.2, 4), 0.26, 1.85, 0.6 + tuft * 0.73).at(0, 0.42)),
      loot().at(-0.32, 0.3, -0.24).turn(0, 0, 0.45),
    ],
    shoulders: [0.26, 0.32],
    head: [face(features(color), mood), earsAndNose(SKIN, 0.16), mohawk(color), beard()],
    headRadius: 0.27,
    hunch: [0.04, -0.01],
    arm: arm(SKIN, LEATHER, SKIN, 0.068),
    leg: { ...leg(LEATHER, FUR, 0.078), length: 0.32 },
    farHeld: typeof farHand !== 'number' && torch(farHand[2], pose === 'strike' ? 0.27 : 0.21),
  };
}

export const model: FigureModel = {
  face: { height: 1.05, span: 1.05, across: 0.12 },
  build: person({
    size: 1,
    body,
    manner: {
      idle: { lean: 0.12, nearHand: [-0.1, -0.3, 0, 0.6], farHand: [0.8, 0, 0.2, 0.6], mood: 'leer' },
      stepLeft: { nearHand: [-0.2, -0.3, 0, 0.6], farHand: [1.1, 0, 0.3, 0.7] },
      stepRight: { nearHand: [-0.1, -0.3, 0, 0.6], farHand: [1, -0.1, 0.2, 0.7] },
      windup: { nearHand: [-0.5, -0.5, 0], farHand: [0.8, 0.7, 0] },
      strike: { twist: 0.7, nearHand: [-0.8, -0.3, 0], farHand: [0.6, -0.2, 1.45, 1] },
    },
  }),
};
