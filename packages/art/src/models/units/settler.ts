import type { Pose } from '../../frames.ts';
import { earsAndNose, tunic } from '../../kit/figure/clothes.ts';
import { type Features, face } from '../../kit/figure/face.ts';
import { lathe, shell, strand } from '../../kit/figure/forms.ts';
import type { Mood } from '../../kit/figure/moods.ts';
import { spokedWheel } from '../../kit/figure/wheels.ts';
import { group, type Part, pair } from '../../kit/Part.ts';
import { BONE, INK, LEATHER, SKIN, WOOD } from '../../kit/palette.ts';
import { ball, box, tube } from '../../kit/shapes.ts';
import type { FigureModel } from '../Model.ts';

const CANVAS = '#fbf3dc';
const OX = '#b9793f';

const FEATURES: Features = { skin: SKIN, iris: '#3d7fb8', brows: ['#8c4520', 8], eyeSize: 1.1 };

interface Ride {
  /** How far the wagon rears on its back wheels. */
  readonly pitch: number;
  readonly wheels: number;
  readonly stride: number;
  readonly mood: Mood;
}

const HALT: Ride = { pitch: 0, wheels: 0, stride: 0, mood: 'kind' };
const RIDES: Partial<Record<Pose, Ride>> = {
  stepLeft: { pitch: 0.05, wheels: 0.35, stride: 0.5, mood: 'kind' },
  stepRight: { pitch: -0.03, wheels: 0.7, stride: -0.5, mood: 'kind' },
  windup: { pitch: 0.12, wheels: 0.35, stride: -0.3, mood: 'calm' },
  strike: { pitch: -0.05, wheels: 0.7, stride: 0.6, mood: 'joy' },
  hurt: { pitch: 0.22, wheels: 0.5, stride: 0.7, mood: 'pain' },
};

function cover(color: string): Part {
  const hoop = (paint: string, radius: number, length: number, x: number): Part =>
    tube(paint, radius, radius, length, 10)
      .turn(0, 0, Math.PI / 2)
      .at(x, 0);
  return group(
    hoop(color, 0.33, 0.66, 0),
    pair((end) => hoop(CANVAS, 0.35, 0.09, end * 0.31)),
    hoop(CANVAS, 0.34, 0.07, 0),
    hoop(INK, 0.25, 0.72, 0),
  ).size(1, 1.15, 0.9);
}

function driver(color: string, mood: Mood): Part {
  const hat = group(
    lathe(LEATHER, [
      [0, 0],
      [1.45, 0.05],
      [1.45, 0.14],
      [0.8, 0.2],
      [0.7, 0.8],
      [0, 0.85],
    ]),
    tube(color, 0.8, 0.85, 0.24, 10).at(0, 0.3),
  );
  return group(
    tunic(color, 0.17, 0.2).size(0.8).at(0, -0.5),
    pair((side) => [
      strand(color, [side * 0.15, -0.24, 0, 0.055], [side * 0.2, -0.42, 0.12, 0.05]),
      ball(SKIN, 0.06).at(side * 0.2, -0.44, 0.16),
    ]),
    group(
      face(FEATURES, mood),
      earsAndNose(SKIN),
      shell('#e8b04a', 1.07, 1.15),
      hat.at(0, 0.6, -0.1).turn(-0.35),
    ).size(0.21),
  ).turn(0, 0.85);
}

function ox(stride: number): Part {
  return group(
    ball(OX, 0.2).size(1.3, 0.95, 0.9).at(0, 0.33),
    pair((end) =>
      pair((side) =>
        group(tube(OX, 0.055, 0.045, 0.2).at(0, -0.1), tube(INK, 0.05, 0.055, 0.05).at(0, -0.21))
          .at(end * 0.14, 0.24, side * 0.1)
          .turn(0, 0, end * side * stride),
      ),
    ),
    group(
      ball(OX, 0.15),
      ball('#f5d9b8', 0.1).size(1.15, 0.85, 1).at(0, -0.06, 0.11),
      pair((side) => [
        ball(INK, 0.026).at(side * 0.07, 0.04, 0.125),
        strand(BONE, [side * 0.1, 0.08, 0, 0.04], [side * 0.2, 0.13, 0, 0.032], [side * 0.21, 0.25, 0, 0]),
      ]),
    )
      .at(0.24, 0.44, 0.04)
      .turn(0, 1),
  );
}

function build(pose: Pose, color: string): Part {
  const { pitch, wheels, stride, mood } = RIDES[pose] ?? HALT;
  const wagon = group(
    box(WOOD, 1, 0.2, 0.54).at(0.3, 0.14),
    cover(color).at(0.14, 0.46),
    driver(color, mood).at(0.72, 0.72, 0.14),
    pair((side) => [
      spokedWheel(0.24, wheels).at(0, 0, side * 0.32),
      spokedWheel(0.2, wheels).at(0.52, -0.04, side * 0.32),
    ]),
  );
  return group(wagon.at(-0.52, 0.24).turn(0, 0, pitch), ox(stride).at(0.58, 0, 0.05)).turn(0, -0.45);
}

export const model: FigureModel = { face: { height: 0.98, span: 0.72, across: 0.1 }, build };
