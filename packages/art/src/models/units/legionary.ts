import { BLADE, plate, shaft, strapped, sword } from '../../kit/figure/arms.ts';
import { arm, band, leg, nose, tunic } from '../../kit/figure/clothes.ts';
import { swoosh } from '../../kit/figure/effects.ts';
import { type Features, face } from '../../kit/figure/face.ts';
import { type Point, shell } from '../../kit/figure/forms.ts';
import { type Moment, person } from '../../kit/figure/person.ts';
import type { Body } from '../../kit/figure/rig.ts';
import { PALE_WOOD } from '../../kit/figure/wheels.ts';
import { group, type Part, type Parts, pair, times } from '../../kit/Part.ts';
import { GOLD, LEATHER, SKIN, STEEL, WOOD } from '../../kit/palette.ts';
import { ball, box, cone, dome, ring, tube } from '../../kit/shapes.ts';
import type { FigureModel } from '../Model.ts';

const IRON = '#b4c0d4';
const DARK_IRON = '#6f7890';
const BLANKET = '#e6d8b4';

const FEATURES: Features = {
  skin: SKIN,
  iris: '#4f7a3a',
  brows: ['#3a2a22', 11],
  marks: [['#5a4a6038', 'M-62 24Q0 38 62 24L56 95H-56Z']],
};

/** Its crest runs from ear to ear. */
function helmet(color: string): Parts {
  return [
    shell(IRON, 1.12, 1.02).turn(0.25),
    ring(GOLD, 1.02, 0.1).turn(1.3).at(0, 0.52),
    dome(IRON, 1.35, 0.3).at(0, -1.35, -0.45),
    pair((side) => ball(GOLD, 0.2).at(side * 1.08, 0, 0.2)),
    times(7, (tuft) =>
      group(
        tube(color, 0.3, 0.17, 0.7, 4)
          .turn(0, Math.PI / 4)
          .at(0, 1.42),
      ).turn(-0.1, 0, (tuft - 3) * 0.27),
    ),
  ];
}

function scutum(color: string): Part {
  const board = (side: number): Part =>
    group(
      box(GOLD, 0.23, 0.7, 0.04).at(side * 0.115, 0),
      box(color, 0.195, 0.62, 0.055).at(side * 0.097, 0),
      pair((end) =>
        box(GOLD, 0.035, 0.2, 0.062)
          .at(side * 0.085, end * 0.15)
          .turn(0, 0, -side * end * 0.55),
      ),
    ).turn(0, side * 0.25);
  return group(pair(board), ball(STEEL, 0.075).at(0, 0, 0.02));
}

function spade(): Part {
  const blade: Point[] = [
    [-0.11, 0],
    [0.11, 0],
    [0.125, 0.22],
    [0.07, 0.27],
    [-0.07, 0.27],
    [-0.125, 0.22],
  ];
  return group(
    shaft(-0.1, 0.62, PALE_WOOD),
    plate(BLADE, blade, 0.02).at(0, 0.6),
    cone(DARK_IRON, 0.045, 0.24, 4).at(0, 0.67, 0.02),
  );
}

function pack(): Part {
  return group(
    box(WOOD, 0.36, 0.3, 0.2),
    tube(BLANKET, 0.085, 0.085, 0.5)
      .turn(0, 0, Math.PI / 2)
      .at(0, 0.2),
    group(spade().turn(0, -0.5)).at(-0.1, 0, -0.04).turn(0, 0, 0.55),
  );
}

function body({ pose, color, mood }: Moment): Body {
  return {
    trunk: [
      tunic(color, 0.2, 0.22),
      times(3, (hoop) => band(IRON, 0.215 + hoop * 0.011, 0.06, 0.11 + hoop * 0.075)),
      pair((side) => dome(IRON, 0.12).at(side * 0.24, 0.33)),
      pack().at(-0.15, 0.22, -0.24),
    ],
    shoulders: [0.24, 0.32],
    head: [face(FEATURES, mood), nose(SKIN, 0.17), helmet(color)],
    headRadius: 0.26,
    arm: arm(color, SKIN, SKIN),
    leg: { ...leg(SKIN, LEATHER), length: 0.33 },
    nearHeld: [sword(0.38).size(1.2, 1, 1), pose === 'strike' && swoosh('#bfe0ff', 0.55, 0.2, 0.9)],
    farHeld: strapped(scutum(color)),
  };
}

export const model: FigureModel = {
  face: { height: 1.05, span: 1, across: 0 },
  build: person({
    size: 1,
    body,
    manner: {
      idle: { nearHand: [-0.35, -0.7, -1.9], farHand: [0.35, -0.6, 0, 0.8] },
      stepLeft: { nearHand: [-0.6, -0.6, -1.7], farHand: [0.6, -0.5, 0.06, 1] },
      stepRight: { nearHand: [-0.3, -0.7, -2], farHand: [0.5, -0.55, -0.04, 0.9] },
      windup: { nearHand: [-0.6, -0.45, 1.45, 1], farHand: [0.7, -0.5, 0, 0.7] },
      strike: { lean: 0.3, twist: 0.9, nearHand: [1.55, -0.4, 1.55, 0.8], farHand: [0.1, -0.5, 0.1, 0.5] },
      hurt: { nearHand: [-0.6, -0.5, -1.6], farHand: [0.9, -0.1, -0.25] },
    },
  }),
};
