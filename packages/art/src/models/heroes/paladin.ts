import { BLADE, plate, shaft, strapped } from '../../kit/figure/arms.ts';
import { arm, band, belt, cape, leg, nose, tunic } from '../../kit/figure/clothes.ts';
import { burst, sparkles, swoosh } from '../../kit/figure/effects.ts';
import { type Features, face } from '../../kit/figure/face.ts';
import { lathe, type Point, shell, strand } from '../../kit/figure/forms.ts';
import { type Moment, person } from '../../kit/figure/person.ts';
import type { Body } from '../../kit/figure/rig.ts';
import { group, type Part, type Parts, pair } from '../../kit/Part.ts';
import { GOLD, LEATHER, STEEL } from '../../kit/palette.ts';
import { ball, box, cone, dome, glowing, ring, tube } from '../../kit/shapes.ts';
import type { FigureModel } from '../Model.ts';

const MAIL = '#8793a8';
const HOLY = '#ffdf6b';

const FEATURES: Features = { skin: '#c08256', iris: '#7a4a1c', brows: ['#2a1c18', 7.5], mouthSize: 0.9 };

function hammer(): Part {
  return group(
    shaft(-0.18, 0.6, LEATHER),
    group(
      box(BLADE, 0.3, 0.17, 0.17),
      pair((side) => box(GOLD, 0.08, 0.23, 0.23).at(side * 0.16, 0)),
      cone(GOLD, 0.05, 0.14, 4).at(0, 0.15),
      ball(glowing(HOLY, 0.5), 0.055, 0).at(0, 0, 0.09),
    )
      .at(0, 0.55)
      .turn(0, -0.35),
  );
}

function kiteShield(color: string): Part {
  const kite: Point[] = [
    [0, -0.32],
    [0.16, -0.14],
    [0.2, 0.2],
    [0, 0.26],
    [-0.2, 0.2],
    [-0.16, -0.14],
  ];
  return strapped(
    plate(GOLD, kite),
    plate(color, kite).size(0.8).at(0, 0, 0.02),
    box('#ffffff', 0.06, 0.32, 0.02).at(0, 0, 0.045),
    box('#ffffff', 0.22, 0.06, 0.02).at(0, 0.06, 0.045),
  );
}

function helmet(color: string, wind: number): Parts {
  const wing: Point[] = [
    [0, -0.2],
    [0.5, 0],
    [0.4, 0.15],
    [0.75, 0.45],
    [0.55, 0.52],
    [0.8, 1.1],
    [0.15, 0.6],
  ];
  return [
    shell(BLADE, 1.14, 0.92).turn(0.16),
    group(ring(GOLD, 0.92, 0.09).at(0, 0, 0.69)).turn(0.16),
    plate(
      GOLD,
      [
        [0, -0.2],
        [0.2, 0.1],
        [0, 0.4],
        [-0.2, 0.1],
      ],
      0.08,
    )
      .at(0, 0.68, 0.92)
      .turn(-0.4),
    pair((side) =>
      plate('#ffffff', wing, 0.08)
        .at(side * 1.05, 0.2, 0.1)
        .turn(0, side < 0 ? Math.PI - 0.3 : 0.1),
    ),
    strand(
      color,
      [0, 1.05, 0.1, 0.15],
      [-0.05, 1.55, -0.1, 0.36],
      [-0.35, 1.65, -0.75, 0.42],
      [-0.7, 1.1 + wind * 0.4, -1.4, 0.32],
      [-0.9 - wind * 0.4, 0.2 + wind, -1.8, 0],
    ),
  ];
}

function body({ pose, color, mood, wind }: Moment): Body {
  return {
    trunk: [
      tunic(color, 0.2, 0.23),
      lathe(color, [
        [0.21, 0.15],
        [0.26, 0.27],
        [0.21, 0.39],
        [0, 0.45],
      ]).size(1, 1, 0.88),

      ball(GOLD, 0.07, 0).at(0, 0.27, 0.21),
      belt(0.225),
      band(GOLD, 0.255, 0.03, -0.07),
      cape(color, wind, 0.68),
      pair((side) =>
        group(dome(GOLD, 0.145), tube(BLADE, 0.155, 0.16, 0.035, 9))
          .at(side * 0.28, 0.34)
          .turn(0, 0, -side * 0.45),
      ),
    ],
    shoulders: [0.27, 0.32],
    head: [face(FEATURES, mood), nose(FEATURES.skin), helmet(color, wind)],
    headRadius: 0.255,
    arm: arm(MAIL, STEEL, MAIL, 0.062),
    leg: leg(MAIL, STEEL, 0.072),
    nearHeld: [
      hammer(),
      pose === 'strike' && swoosh(HOLY, 0.75),
      pose === 'skill' && burst(HOLY, 0.5, 12).at(0, 0.55, -0.2),
    ],
    farHeld: kiteShield(color).size(pose === 'guard' ? 1.35 : 1),
  };
}

export const model: FigureModel = {
  face: { height: 1.12, span: 0.98, across: 0.02 },
  pieceSize: 0.92,
  build: person({
    size: 1.12,
    body,
    manner: {
      idle: { lean: -0.04, nearHand: [-0.7, -0.55, -0.45], farHand: [0.3, -0.5, 0, 0.7] },
      guard: { nearHand: [-0.7, -0.3, -0.6], farHand: [1.15, 0.15, -0.12, 1.1] },
      hurt: { nearHand: [-0.8, -0.45, -0.7] },
      down: { twist: 0.5, hips: [0.7, 0.7], nearHand: [0.3, 0.25, 1.5, 0.6], farHand: [0.7, 0.3, 1.2, 0.3] },
      skill: {
        hips: [0, 1],
        lean: 0.1,
        headLean: -0.15,
        headTwist: 0.3,
        nearHand: [-0.75, 1, -0.12],
        farHand: [0.6, -0.45, 0.2],
        nearFoot: [-0.7, 0],
        farFoot: [0.7, 0],
      },
    },
    props: { skill: () => sparkles(HOLY, [0.5, 1.6, 0.13], [0.75, 1.15, 0.08], [-0.85, 0.85, 0.09]) },
  }),
};
