import { plate, shaft } from '../../kit/figure/arms.ts';
import { arm, band, belt, cape, darker, earsAndNose, leg, tunic } from '../../kit/figure/clothes.ts';
import { burst, swoosh } from '../../kit/figure/effects.ts';
import { type Features, face } from '../../kit/figure/face.ts';
import { type Point, shell, strand } from '../../kit/figure/forms.ts';
import { type Moment, person } from '../../kit/figure/person.ts';
import type { Body } from '../../kit/figure/rig.ts';
import { group, type Part, type Parts, pair, times } from '../../kit/Part.ts';
import { BONE, GOLD, LEATHER, SKIN, STEEL } from '../../kit/palette.ts';
import { ball, cone, dome, tube } from '../../kit/shapes.ts';
import type { FigureModel } from '../Model.ts';

const BEARD = '#e06a28';
const FUR = '#d9c7a4';
const IRON = '#8793a8';

const FEATURES: Features = {
  skin: SKIN,
  iris: '#3d7fb8',
  brows: ['#b8481a', 11],
  eyeSize: 0.9,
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
      plate(STEEL, edge, 0.04),
      plate(STEEL, edge, 0.04).turn(0, Math.PI).size(0.75),
      tube(IRON, 0.055, 0.055, 0.2),
      cone(GOLD, 0.045, 0.13).at(0, 0.17),
    ).at(0, 0.58),
  );
}

function helmet(color: string): Part {
  return group(
    dome(STEEL, 1.02).size(1, 0.85, 1),
    tube(color, 1.04, 1.07, 0.24, 12),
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
    shell(BEARD, 1.05, 1.25),
    strand(BEARD, [0, -0.8, 0.3, 0.6], [0, -1.15, 0.62, 0.42], [0, -1.75, 0.95, 0]),
    pair((side) => [
      strand(
        BEARD,
        [side * 0.72, -0.45, 0.3, 0.3],
        [side * 0.62, -0.9, 0.55, 0.28],
        [side * 0.6, -1.4, 0.8, 0],
      ),
      strand(
        BEARD,
        [side * 0.05, -0.3, 0.95, 0.1],
        [side * 0.35, -0.33, 0.9, 0.12],
        [side * 0.62, -0.6, 0.85, 0],
      ),
    ]),
  ];
}

function body({ pose, color, mood, wind }: Moment): Body {
  return {
    trunk: [
      tunic(color, 0.24, 0.29),
      belt(0.265),
      band(FUR, 0.3, 0.05, -0.07),
      cape(darker(color), wind, 0.55),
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
    nearHeld: [
      axe(),
      pose === 'strike' && swoosh('#bfe0ff', 0.85),
      pose === 'skill' && burst('#ffab3d', 0.52, 9).at(0, 0.58, -0.1),
    ],
  };
}

export const model: FigureModel = {
  face: { height: 1.12, span: 1 },
  build: person({
    size: 1.1,
    body,
    manner: {
      idle: { nearHand: [-0.65, -0.5, -0.5] },
      strike: { hips: [-0.1, 0.72], nearHand: [0.7, -0.4, 1.7] },
      guard: { nearHand: [0.75, -0.6, 0.8, 0.7], farHand: 0.25, lean: -0.12, headLean: -0.05 },
    },
    props: { down: (color) => helmet(color).size(0.27).at(-0.85, 0.08, 0.1).turn(0, 0, 0.2) },
  }),
};
