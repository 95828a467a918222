import type { Pose } from '../../frames.ts';
import { BLADE, plate, shaft } from '../../kit/figure/arms.ts';
import { arm, belt, cape, darker, leg, nose, tunic } from '../../kit/figure/clothes.ts';
import { swoosh } from '../../kit/figure/effects.ts';
import { type Features, face } from '../../kit/figure/face.ts';
import { type Point, shell, tendril } from '../../kit/figure/forms.ts';
import type { Moment } from '../../kit/figure/person.ts';
import { type Body, rig } from '../../kit/figure/rig.ts';
import { type Hand, type Manner, type Stance, stanceOf } from '../../kit/figure/stances.ts';
import { type Breed, gaitOf, steed } from '../../kit/figure/steed.ts';
import { group, type Part } from '../../kit/Part.ts';
import { GOLD, LEATHER, SKIN, STEEL } from '../../kit/palette.ts';
import { box, cone, dome, tube } from '../../kit/shapes.ts';
import type { FigureModel } from '../Model.ts';

const HAIR = '#7a2f1c';

const HORSE: Breed = {
  coat: '#b5652e',
  mane: '#f5dfa8',
  muzzle: '#fbf3dc',
  earLength: 0.15,
  tailWidth: 0.09,
};
const FEATURES: Features = { skin: SKIN, iris: '#3d7fb8', brows: [HAIR, 8], eyeSize: 1.1, lashes: true };

const SEAT: Partial<Stance> = { hips: [0, 0.95], nearFoot: [0.1, 0], farFoot: [0.2, 0.1] };
const REINS: Hand = [0.5, -0.6, 0];

const MANNER: Manner = {
  idle: { nearHand: [-0.7, -0.3, -0.5], farHand: REINS, wind: 0.6, mood: 'sly' },
  stepLeft: { nearHand: [-0.85, -0.2, -0.7], farHand: REINS, wind: 1 },
  stepRight: { nearHand: [-0.8, -0.35, -0.55], farHand: REINS, wind: 0.8 },
  windup: { lean: 0.2, headLean: 0.3, nearHand: [-0.7, 0.4, 0.15], farHand: REINS },
  strike: { lean: 0.15, twist: 0.9, nearHand: [1.6, 0.3, 1.3, 0.6], farHand: REINS },
  hurt: { farHand: REINS, lean: -0.2, headLean: -0.25, nearHand: [-0.7, -0.3, -0.2] },
};

function sabre(): Part {
  const blade: Point[] = [
    [0, 0.12],
    [0.035, 0.35],
    [0.02, 0.52],
    [-0.08, 0.68],
    [-0.02, 0.48],
    [-0.01, 0.12],
  ];
  return group(shaft(-0.1, 0.1, LEATHER), box(GOLD, 0.2, 0.05, 0.08).at(0, 0.1), plate(BLADE, blade, 0.035));
}

function body({ pose, color, mood, wind }: Moment): Body {
  return {
    trunk: [tunic(color, 0.18, 0.21), belt(0.2), cape(darker(color, 0.6), wind, 0.5)],
    shoulders: [0.22, 0.32],
    head: [
      face(FEATURES, mood),
      nose(SKIN, 0.1),
      shell(HAIR, 1.07, 1.15),
      group(dome(STEEL, 1.1), tube(color, 1.12, 1.16, 0.26, 10), cone(GOLD, 0.22, 0.4).at(0, 1.2))
        .at(0, 0.42, -0.1)
        .turn(-0.3),
      tendril(
        color,
        [0, 1.55, -0.4, 0.12],
        [-0.5, 1.8, -0.8, 0.34],
        [-1.2, 1.3, -1.1, 0.3],
        [-1.9, 1 + wind * 0.4, -1.3, 0],
      ),
    ],
    headRadius: 0.28,
    arm: arm(color, color, LEATHER),
    leg: leg('#e6d8b4', LEATHER),
    nearHeld: [sabre(), pose === 'strike' && swoosh('#bfe0ff', 0.8, 0.24, 1.1)],
  };
}

function saddlecloth(color: string): Part {
  const cloth = (paint: string, radius: number, length: number): Part =>
    tube(paint, radius, radius, length, 10).turn(0, 0, Math.PI / 2);
  return group(cloth(GOLD, 0.222, 0.46), cloth(color, 0.23, 0.38)).at(-0.06, 0.48);
}

function build(pose: Pose, color: string): Part {
  const stance = { ...stanceOf(pose, MANNER), ...SEAT };
  // She sits toward the viewer, so that her near leg lies over the flank.
  const rider = rig(body({ ...stance, pose, color }), stance)
    .size(0.8)
    .at(-0.1, 0.42, 0.16);
  return group(steed(HORSE, gaitOf(pose), color, [saddlecloth(color), rider]).at(0.03, 0)).turn(0, -0.15);
}

export const model: FigureModel = { face: { height: 1.12, span: 1.25, across: 0.25 }, build };
