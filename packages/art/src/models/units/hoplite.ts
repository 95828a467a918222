import { plate, spear, strapped } from '../../kit/figure/arms.ts';
import { arm, band, cape, darker, leg, tunic } from '../../kit/figure/clothes.ts';
import { burst } from '../../kit/figure/effects.ts';
import { type Features, face } from '../../kit/figure/face.ts';
import { type Point, shell, strand } from '../../kit/figure/forms.ts';
import { type Moment, person } from '../../kit/figure/person.ts';
import type { Body } from '../../kit/figure/rig.ts';
import { group, type Part, type Parts, pair, times } from '../../kit/Part.ts';
import { GOLD, SKIN } from '../../kit/palette.ts';
import { box, cone, glowing, ring, tube } from '../../kit/shapes.ts';
import type { FigureModel } from '../Model.ts';

const BRONZE = glowing('#d19a1e', 0.15);

const BEARD = '#2e2230';

const FEATURES: Features = { skin: SKIN, iris: '#4a2f1c', brows: [BEARD, 10], eyeSize: 1.05 };

/** Horsehair in a tall arch, striped, that ends in a tail down the back. It is turned to show its side. */
function crest(color: string): Part {
  const lock = (index: number): Part =>
    group(
      tube(index % 3 === 1 ? '#ffffff' : color, 0.34, 0.17, 0.85, 4)
        .turn(0, Math.PI / 4)
        .at(0, 1.35),
    ).turn(0.75 - index * 0.29);
  return group(
    times(9, lock),
    ring(BRONZE, 0.9, 0.12, 2.5).turn(0, -Math.PI / 2, 0.7),
    strand(color, [0, 0, -1.35, 0.36], [0, -0.7, -1.5, 0.28], [0, -1.5, -1.75, 0]),
  ).turn(0, 0.65);
}

function helmet(color: string): Parts {
  const cheek: Point[] = [
    [0, 0],
    [0.55, 0.12],
    [0.55, -0.45],
    [-0.12, -0.85],
  ];
  return [
    shell(BRONZE, 1.13, 0.92).turn(0.12),
    cone(BRONZE, 0.15, 0.7, 4)
      .at(0, 0.28, 1.04)
      .turn(Math.PI - 0.15),
    pair((side) =>
      plate(
        BRONZE,
        cheek.map(([x, y]) => [side * x, y]),
        0.05,
      )
        .at(side * 0.42, -0.3, 1)
        .turn(0, side * 0.65),
    ),
    crest(color).at(0, 0.42),
  ];
}

/** It hides him from chin to knee, and bears a lambda. */
function aspis(color: string): Part {
  return group(
    tube(color, 0.37, 0.37, 0.05, 14).turn(Math.PI / 2),
    tube(BRONZE, 0.26, 0.29, 0.09, 14).turn(Math.PI / 2),
    pair((side) =>
      box(color, 0.085, 0.38, 0.02)
        .at(side * 0.075, 0.01, 0.05)
        .turn(0, 0, side * 0.42),
    ),
  );
}

function body({ pose, color, mood, wind }: Moment): Body {
  const tip = pose === 'strike' ? 0.78 : 1.05;
  return {
    trunk: [tunic(color, 0.2, 0.23), band(BRONZE, 0.225, 0.08, 0.08), cape(darker(color, 0.6), wind, 0.58)],
    shoulders: [0.24, 0.32],
    head: [face(FEATURES, mood), cone(BEARD, 0.42, 0.6).at(0, -1.02, 0.62).turn(2.7), helmet(color)],
    headRadius: 0.26,
    arm: arm(SKIN, BRONZE, SKIN),
    leg: { ...leg(SKIN, BRONZE), length: 0.33 },
    nearHeld: [
      spear(tip - 1.4, tip).size(1.15, 1, 1.15),
      pose === 'strike' && burst(GOLD, 0.13).at(0, tip, -0.1),
    ],
    farHeld: strapped(aspis(color)),
  };
}

export const model: FigureModel = {
  face: { height: 1.08, span: 1.1, across: 0 },
  build: person({
    size: 1,
    body,
    manner: {
      idle: { nearHand: [-0.7, -0.5, -0.2], farHand: [0, -0.7, 0, 1], mood: 'glare' },
      stepLeft: { nearHand: [-0.9, -0.45, -0.3], farHand: [0.25, -0.6, 0, 1.2] },
      stepRight: { nearHand: [-0.8, -0.5, -0.22], farHand: [0.1, -0.65, 0, 1.1] },
      windup: { nearHand: [-0.7, -0.3, 1.4, 1.3], farHand: [0.4, -0.7, 0, 0.5] },
      strike: { twist: 0.8, nearHand: [0.95, -0.4, 1.5, 1.1], farHand: [0, -0.4, 0.1, 0.7] },
      hurt: { nearHand: [-0.7, -0.4, -0.55], farHand: [0.9, -0.2, 0.4] },
    },
  }),
};
