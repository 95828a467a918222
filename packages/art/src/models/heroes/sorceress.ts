import type { Pose } from '../../frames.ts';
import { shaft } from '../../kit/figure/arms.ts';
import { arm, band, darker, earsAndNose, leg, tunic } from '../../kit/figure/clothes.ts';
import { burst, sparkles, star } from '../../kit/figure/effects.ts';
import { type Features, face, oval } from '../../kit/figure/face.ts';
import { lathe, shell, strand } from '../../kit/figure/forms.ts';
import { type Moment, person } from '../../kit/figure/person.ts';
import type { Body } from '../../kit/figure/rig.ts';
import { group, type Part, type Parts, pair, times } from '../../kit/Part.ts';
import { GOLD } from '../../kit/palette.ts';
import { ball, glowing, tube } from '../../kit/shapes.ts';
import type { FigureModel } from '../Model.ts';

const HAIR = '#e9dfff';
const MAGIC = '#7df9ff';
const HEALING = '#8dffa8';

/** How large the light on her staff flares. */
const HALOS: Partial<Record<Pose, number>> = { windup: 0.28, strike: 0.32, skill: 0.36 };

const FEATURES: Features = {
  skin: '#ffd0ae',
  iris: '#9550e0',
  brows: ['#8a6fb8', 4.5],
  eyeSize: 1.1,
  lashes: true,
  mouthSize: 0.75,
  marks: [['#ff7a8a66', oval(-52, 32, 14, 8) + oval(52, 32, 14, 8)]],
};

function staff(light: string): Part {
  return group(
    shaft(-0.42, 0.6),
    ball(GOLD, 0.05).at(0, 0.58),
    pair((side) =>
      strand(
        GOLD,
        [0, 0.58, 0, 0.03],
        [side * 0.13, 0.68, 0, 0.032],
        [side * 0.15, 0.8, 0, 0.024],
        [side * 0.08, 0.93, 0, 0],
      ),
    ),
    ball(glowing(light, 0.6), 0.09, 0).size(1, 1.4, 1).at(0, 0.77),
  );
}

function hat(color: string, wind: number): Part {
  return group(
    lathe(
      color,
      [
        [0, 0],
        [1.65, -0.12],
        [1.68, -0.05],
        [0.9, 0.16],
      ],
      12,
    ),
    tube(GOLD, 0.82, 0.94, 0.26, 10).at(0, 0.25),
    strand(
      color,
      [0, 0.2, 0, 0.86],
      [-0.08, 1.05, -0.05, 0.46],
      [-0.4, 1.65, -0.15, 0.26],
      [-1.1, 1.5 + wind * 0.3, -0.3, 0.03],
    ),
    ball(GOLD, 0.16, 0).at(-1.15, 1.42 + wind * 0.3, -0.3),
    ball(glowing(MAGIC, 0.6), 0.19, 0).at(0, 0.28, 0.92),
  );
}

function hair(wind: number): Parts {
  return [
    shell(HAIR, 1.1, 1.05),
    pair((side) => [
      strand(
        HAIR,
        [side * 0.1, 0.85, 0.6, 0.2],
        [side * 0.62, 0.55, 0.66, 0.22],
        [side * 0.95, -0.1, 0.42, 0.2],
        [side * 0.92, -0.8, 0.4, 0.17],
        [side * 0.7, -1.35, 0.55, 0],
      ),
      times(2, (lock) =>
        strand(
          HAIR,
          [side * 0.45, -0.1 - lock * 0.2, -0.5, 0.55],
          [side * 0.65 - wind * 0.6, -0.6 - lock * 0.5 + wind * 0.3, -0.8, 0.4],
          [side * 0.9 - wind * 1.2, -1.4 - lock * 0.5 + wind * 0.7, -0.9 - wind * 0.5, 0.24],
          [side - wind * 1.8, -1.7 - lock * 0.5 + wind * 1.7, -1 - wind, 0],
        ),
      ),
    ]),
  ];
}

function ward(): Part {
  const ringOf = (color: string, radius: number, layer: number): Part =>
    star(color, radius, 8, 1).at(0, 0, layer * 0.01);
  return group(
    ringOf('#ffffff', 0.56, 0),
    ringOf(MAGIC, 0.51, 1),
    ringOf('#2fa9d6', 0.4, 2),
    star('#ffffff', 0.38, 4, 0.35).at(0, 0, 0.03),
  ).size(0.42, 1, 1);
}

function body({ pose, color, mood, wind }: Moment): Body {
  const light = pose === 'skill' ? HEALING : MAGIC;
  const halo = HALOS[pose];
  return {
    trunk: [
      tunic(color, 0.14, 0.18),
      group(
        lathe(color, [
          [0, -0.2],
          [0.33, -0.22],
          [0.25, -0.05],
          [0.14, 0.13],
        ]),
        lathe(GOLD, [
          [0.3, -0.26],
          [0.355, -0.25],
          [0.325, -0.19],
        ]),
      ).size(1, 1, 0.9),
      band(GOLD, 0.16, 0.06, 0.13),
      lathe(darker(color), [
        [0.24, 0.29],
        [0.2, 0.38],
        [0.05, 0.44],
      ]),
      ball(glowing(MAGIC, 0.6), 0.045, 0).at(0, 0.3, 0.23),
    ],
    shoulders: [0.19, 0.33],
    head: [
      face(FEATURES, mood),
      earsAndNose(FEATURES.skin, 0.08),
      hair(wind),
      pose !== 'down' && hat(color, wind).at(0, 0.66, -0.12).turn(-0.36, 0, 0.1),
    ],
    headRadius: 0.27,
    arm: arm(color, darker(color), FEATURES.skin, 0.048),
    leg: leg('#3a3050', '#3a3050', 0.045),
    nearHeld: [staff(light), halo !== undefined && burst(light, halo).at(0, 0.77, -0.1)],
    farHeld: pose === 'idle' && [burst(MAGIC, 0.12, 4).at(0.03, 0.2), star(MAGIC, 0.05).at(0.14, 0.33)],
  };
}

export const model: FigureModel = {
  face: { height: 1.14, span: 0.95, across: 0.05 },
  pieceSize: 0.94,
  build: person({
    size: 1.08,
    body,
    manner: {
      idle: {
        nearHand: [-0.85, -0.4, -0.22],
        farHand: [0.8, -0.35, 0],
        nearFoot: [-0.25, 0],
        farFoot: [0.3, 0],
      },
      windup: { nearHand: [-0.8, 0.2, -0.4], mood: 'sly' },
      strike: {
        hips: [-0.3, 0.85],
        lean: 0.28,
        nearHand: [0.6, -0.45, 1.27],
        nearFoot: [-1, 0.15],
        farFoot: [0.3, 0],
      },
      skill: {
        hips: [0, 1.5],
        lean: 0,
        twist: 0.15,
        headLean: -0.08,
        headTwist: 0.2,
        nearHand: [-1, 0.2, -0.25],
        farHand: [1, 0.15, 0],
        nearFoot: [-0.15, 0.5],
        farFoot: [0.1, 0.62],
        mood: 'serene',
      },
      guard: {
        lean: -0.12,
        hips: [-0.3, 0.85],
        nearHand: [-0.8, -0.3, -0.4],
        farHand: [1.15, 0.1, 0],
        nearFoot: [-0.7, 0],
        farFoot: [0.3, 0],
      },
      hurt: { nearHand: [-0.9, -0.4, -0.5] },
      cheer: { nearHand: [-1, 0.45, -0.3] },
    },
    props: {
      skill: () =>
        sparkles(
          HEALING,
          [0.62, 1.3, 0.15],
          [0.75, 0.7, 0.1],
          [-0.75, 0.45, 0.11],
          [0.45, 0.3, 0.08],
          [0.55, 1.75, 0.08],
        ),
      guard: () => ward().at(0.58, 0.8, 0.3),
      down: (color) => hat(color, 0).size(0.24).at(-0.8, 0.02, -0.2),
    },
  }),
};
