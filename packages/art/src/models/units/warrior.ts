import { roundShield, strapped, sword } from '../../kit/figure/arms.ts';
import { arm, belt, leg, nose, tunic } from '../../kit/figure/clothes.ts';
import { swoosh } from '../../kit/figure/effects.ts';
import { type Features, face } from '../../kit/figure/face.ts';
import { shell } from '../../kit/figure/forms.ts';
import { type Moment, person } from '../../kit/figure/person.ts';
import type { Body } from '../../kit/figure/rig.ts';
import { group, type Parts, pair, times } from '../../kit/Part.ts';
import { GOLD, LEATHER, SKIN, STEEL } from '../../kit/palette.ts';
import { box, dome, ring } from '../../kit/shapes.ts';
import type { FigureModel } from '../Model.ts';

const IRON = '#9aa8c0';

const FEATURES: Features = { skin: SKIN, iris: '#5d3d28', brows: ['#5d3d28', 9], eyeSize: 1.05 };

function helmet(color: string): Parts {
  return [
    shell(IRON, 1.12, 1).turn(0.3),
    ring(GOLD, 1.02, 0.11).turn(1.3).at(0, 0.5),
    times(6, (tuft) => group(box(color, 0.5, 0.7, 0.62).at(0, 1.35)).turn(0.4 - tuft * 0.36)),
  ];
}

function body({ pose, color, mood }: Moment): Body {
  return {
    trunk: [tunic(color, 0.2, 0.23), belt(0.22), pair((side) => dome(IRON, 0.11).at(side * 0.25, 0.33))],
    shoulders: [0.24, 0.32],
    head: [face(FEATURES, mood), nose(SKIN), helmet(color)],
    headRadius: 0.27,
    arm: arm(color, SKIN, SKIN),
    leg: { ...leg('#4a4560', LEATHER), length: 0.33 },
    nearHeld: [sword(0.55).size(1.3, 1, 1), pose === 'strike' && swoosh('#bfe0ff', 0.68)],
    farHeld: strapped(roundShield(color, STEEL, 0.29)),
  };
}

export const model: FigureModel = {
  face: { height: 1.02, span: 0.92, across: 0.04 },
  build: person({ size: 1, body, manner: { idle: { farHand: [0.2, -0.5, 0, 0.7] } } }),
};
