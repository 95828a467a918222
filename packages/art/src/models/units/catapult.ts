import type { Pose } from '../../frames.ts';
import { arm, belt, earsAndNose, leg, tunic } from '../../kit/figure/clothes.ts';
import { swoosh } from '../../kit/figure/effects.ts';
import { type Features, face, oval } from '../../kit/figure/face.ts';
import { onBall, type Point, shell, strand, twoSided } from '../../kit/figure/forms.ts';
import { type Moment, person } from '../../kit/figure/person.ts';
import type { Body } from '../../kit/figure/rig.ts';
import { stanceOf } from '../../kit/figure/stances.ts';
import { PALE_WOOD, spokedWheel } from '../../kit/figure/wheels.ts';
import { group, type Part, type Parts, pair, times } from '../../kit/Part.ts';
import { BONE, GOLD, LEATHER, SKIN } from '../../kit/palette.ts';
import { ball, box, cone, dome, glowing, ring, sheet, tube } from '../../kit/shapes.ts';
import type { FigureModel } from '../Model.ts';

const TIMBER = '#b57a3e';
const IRON = '#6f7890';
const BOULDER = '#b9bccb';
const HAIR = '#e8702a';

const FEATURES: Features = {
  skin: SKIN,
  iris: '#2f8a4c',
  brows: [HAIR, 11],
  marks: [['#2e223055', oval(-48, 34, 18, 10)]],
};

interface Action {
  /** How far back from upright the arm lies, in radians. */
  readonly draw: number;
  /** How far the frame bucks, anticlockwise. */
  readonly pitch: number;
  readonly wheels: number;
}

const LOADED: Action = { draw: 0.75, pitch: 0, wheels: 0 };
const ACTIONS: Partial<Record<Pose, Action>> = {
  stepLeft: { draw: 0.82, pitch: 0.03, wheels: 0.35 },
  stepRight: { draw: 0.68, pitch: -0.02, wheels: 0.7 },
  windup: { draw: 1.15, pitch: 0.04, wheels: -0.2 },
  strike: { draw: -0.22, pitch: -0.12, wheels: 0.5 },
  hurt: { draw: 0.6, pitch: 0.2, wheels: -0.5 },
};

function boulder(): Part {
  return ball(glowing(BOULDER, 0.12), 0.19, 0).turn(0.4, 0.3);
}

/** It points up from its pivot, and throws toward +x. */
function throwingArm(color: string, loaded: boolean): Part {
  return group(
    box(PALE_WOOD, 0.1, 0.9, 0.1).at(0, 0.4),
    times(2, (hoop) => box(color, 0.125, 0.09, 0.125).at(0, 0.48 + hoop * 0.17)),
    twoSided(dome(color, 0.2))
      .at(0.1, 0.98)
      .turn(0, 0, Math.PI / 2),
    loaded && boulder().at(0.17, 0.98),
  );
}

function frame(color: string, wheels: number): Parts {
  const guard: Point[] = [
    [0.12, 0],
    [0.55, 0],
    [0.2, 0.52],
    [0.12, 0.52],
  ];
  return [
    pair((side) => [
      box(TIMBER, 1.1, 0.13, 0.09).at(0.05, 0, side * 0.22),
      box(TIMBER, 0.1, 0.64, 0.1).at(0.12, 0.32, side * 0.22),
      strand(TIMBER, [0.56, 0.02, side * 0.22, 0.05], [0.16, 0.58, side * 0.22, 0.05]),
      sheet(glowing(color, 0.15), guard).at(0, 0, side * 0.23),
      pair((end) => spokedWheel(0.22, wheels).at(0.05 + end * 0.38, -0.03, side * 0.31)),
      box(TIMBER, 0.1, 0.1, 0.5).at(0.05 + side * 0.48, 0),
    ]),
    tube(color, 0.09, 0.09, 0.42)
      .turn(Math.PI / 2)
      .at(0.12, 0.64),
    tube(IRON, 0.06, 0.06, 0.58)
      .turn(Math.PI / 2)
      .at(0.12, 0.64),
    tube(BONE, 0.085, 0.085, 0.56)
      .turn(Math.PI / 2)
      .at(-0.04, 0.06),
  ];
}

function body({ color, mood }: Moment): Body {
  return {
    trunk: [tunic(color, 0.22, 0.22), belt(0.24)],
    shoulders: [0.23, 0.32],
    head: [
      face(FEATURES, mood),
      earsAndNose(SKIN, 0.17),
      shell(color, 1.08, 1.15).turn(0.3),
      pair((side) => [
        group(ring(GOLD, 0.3, 0.1), ball(glowing('#bfe9ff', 0.4), 0.27).size(1, 1, 0.4))
          .at(side * 0.38, 0.8, 0.78)
          .turn(-0.6, side * 0.3),
        times(3, (tuft) => onBall(cone(HAIR, 0.22, 0.6, 4), 1.2, 1.3 + tuft * 0.35, side * 1.45)),
      ]),
    ],
    headRadius: 0.33,
    arm: arm(color, SKIN, LEATHER),
    leg: { ...leg(LEATHER, LEATHER), length: 0.28 },
  };
}

/** He stops his ears before a shot, and cheers it on its way. */
const engineer = person({
  size: 0.6,
  body,
  manner: {
    idle: { mood: 'leer', nearHand: [-0.2, -0.6, 0], farHand: [0.9, 0.1, 0] },
    windup: {
      ...stanceOf('idle', {}),
      hips: [0, 0.7],
      nearHand: [-0.35, 0.8, 0, 0.2],
      farHand: [0.5, 0.8, 0],
      mood: 'brace',
    },
    strike: stanceOf('cheer', {}),
  },
});

function build(pose: Pose, color: string): Part {
  const { draw, pitch, wheels } = ACTIONS[pose] ?? LOADED;
  const thrown = pose === 'strike';
  const engine = group(frame(color, wheels), throwingArm(color, !thrown).at(-0.04, 0.06).turn(0, 0, draw));
  return group(
    group(engine.at(0, 0.25 + Math.abs(pitch) * 0.4).turn(0, 0, pitch))
      .at(0.12, 0)
      .turn(0, -0.3),
    engineer(pose, color).at(-0.58, 0, 0.45),
    thrown && [boulder().at(0.88, 1.5), swoosh('#ffe2a0', 1.2, 0.3, 0.95).at(0.08, 0.3).turn(0, 0, -0.2)],
  );
}

export const model: FigureModel = { face: { height: 0.68, span: 1.6, across: -0.03 }, build };
