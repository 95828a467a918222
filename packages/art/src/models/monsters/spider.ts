import { Vector3 } from 'three';
import { creature } from '../../kit/figure/creature.ts';
import { disc, flash, polar, streak, swoosh, tracing } from '../../kit/figure/effects.ts';
import { type Features, face, fill, oval, paintedBall } from '../../kit/figure/face.ts';
import { onBall, type Point, rod, tendril } from '../../kit/figure/forms.ts';
import type { Mood } from '../../kit/figure/moods.ts';
import { turned } from '../../kit/figure/rig.ts';
import { group, type Part, type Parts, pair, times } from '../../kit/Part.ts';
import { BONE, INK } from '../../kit/palette.ts';
import { ball, cone, glowing } from '../../kit/shapes.ts';
import type { FigureModel } from '../Model.ts';

const SHELL = '#8274d6';
const LEG = '#6558ad';
const BAND = '#ff9330';
const VENOM = '#b6ff3c';
const SILK = '#f0f4ff';
const TWIST = 0.6;

const FEATURES: Features = {
  skin: SHELL,
  iris: '#e0263c',
  whites: '#e9ff8a',
  eyeSize: 1.35,
  mouthSize: 0.8,
  fangs: true,
  lashes: true,
};

/** A leg's knee and tip, as how far out from the body and how far up. */
type Bend = readonly [knee: Point, tip: Point];

const RAISED: Bend = [
  [0.66, 0.25],
  [0.72, 0.88],
];
const SPLAYED: Bend = [
  [0.6, 0.2],
  [0.98, -0.15],
];
const CURLED: Bend = [
  [0.55, -0.35],
  [0.25, -0.75],
];

interface Bearing {
  readonly at: Point;
  readonly lean: number;
  readonly headLean: number;
  /** How far the abdomen is cocked up. */
  readonly rump: number;
  /** Of the legs that are off the ground, from the front pair back. */
  readonly lifted: readonly Bend[];
  /** How far the fangs are spread. */
  readonly bite: number;
  readonly mood: Mood;
}

function drop(): Part {
  return group(
    disc(VENOM, 1),
    flash(VENOM, [
      [-0.9, 0.45],
      [0.9, 0.45],
      [0, 2.3],
    ]),
  );
}

function head({ mood, bite }: Bearing): Parts {
  return [
    face(FEATURES, mood),
    pair((side) => [
      onBall(ball(glowing(mood === 'out' ? LEG : VENOM, 0.5), 0.15), 0.97, 0.92, side * 0.22),
      onBall(ball(glowing(mood === 'out' ? LEG : VENOM, 0.5), 0.12), 0.97, 0.88, side * 0.72),
      group(
        ball(BAND, 0.24).size(1, 1.15, 1),
        tendril(BONE, [0, -0.1, 0.05, 0.17], [side * 0.03, -0.45, 0.15, 0.13], [-side * 0.22, -0.8, 0.15, 0]),
        mood !== 'out' &&
          drop()
            .size(0.09)
            .at(-side * 0.22, -0.98, 0.2),
      )
        .at(side * 0.52, -0.6, 0.68)
        .turn(0, 0, side * bite),
    ]),
    times(3, (tuft) => onBall(cone(LEG, 0.17, 0.5, 4), 1.1, 0.25, (tuft - 1) * 1.6)),
  ];
}

function abdomen(): Part {
  const skull = paintedBall('#b8356b', (pen) => {
    fill(pen, BONE, oval(0, -12, 44, 38));
    fill(pen, BONE, 'M-26 10V48h13v-12h6v14h14v-14h6v12h13V10Z');
    fill(pen, INK, `${oval(-18, -8, 12, 14)}${oval(18, -8, 12, 14)}M0 8l7 14h-14Z`);
  });
  return group(
    onBall(skull.turn(-Math.PI / 2), 0, 0.95, -0.75),
    group(times(7, (spine) => onBall(cone(BAND, 0.11, 0.36, 4), 1.08, 0.7 - spine * 0.38, 0.9))).turn(-0.35),
  );
}

function legOf(thorax: Part, side: number, row: number, bend: Bend | undefined): Parts {
  const round = side * (0.95 + row * 0.47);
  const toward = ([out, up]: Point, by = 0): Vector3 =>
    new Vector3(Math.sin(round + by) * out, up, Math.cos(round + by) * out);
  const hip = thorax.localToWorld(toward([0.15, 0]));
  const tip = bend ? thorax.localToWorld(toward(bend[1])) : toward([0.72 + row * 0.07, 0], TWIST);
  const knee = bend
    ? thorax.localToWorld(toward(bend[0]))
    : hip
        .clone()
        .lerp(tip, 0.8)
        .setY(hip.y * 0.6 + 0.4);
  const ankle = knee.clone().lerp(tip, 0.55).addScaledVector(knee.clone().sub(hip), 0.16);
  return [
    rod(LEG, hip, knee, 0.05, 0.06),
    ball(BAND, 0.078).at(knee.x, knee.y, knee.z),
    rod(SHELL, knee, ankle, 0.064, 0.05),
    ball(BAND, 0.056).at(ankle.x, ankle.y, ankle.z),
    rod(SHELL, ankle, tip, 0.05, 0.01),
  ];
}

function body(bearing: Bearing): Parts {
  const { at, lean, headLean, rump, lifted } = bearing;
  const rear = group(abdomen().size(0.45).at(-0.12, 0.15, -0.52)).turn(rump);
  const thorax = turned([ball(LEG, 0.26), rear], lean, TWIST).at(...at);
  const neck = thorax.localToWorld(new Vector3(0.03, 0.1, 0.32));
  return [
    pair((side) => times(4, (row) => legOf(thorax, side, row, lifted[row]))),
    thorax,
    turned(head(bearing), headLean, 0.42).size(0.34).at(neck.x, neck.y, neck.z),
  ];
}

/** Of radius 1. */
function web(): Part {
  const spoke = Math.PI / 4;
  const round = (radius: number): Point[] =>
    Array.from({ length: 17 }, (_, step) => polar((step * spoke) / 2, radius * (step % 2 ? 0.82 : 1)));
  return group(
    times(8, (each) => streak(SILK, 0.04, [0, 0], polar(each * spoke, 1))),
    [0.32, 0.6, 0.88].map((radius) => tracing(SILK, 0.04, round(radius))),
  );
}

export const model: FigureModel = {
  stageOnly: true,
  face: { height: 0.6, span: 1.05, across: 0.24 },
  build: creature<Bearing>({
    size: 1.05,
    body,
    idle: { at: [0, 0.52], lean: 0, headLean: 0.05, rump: 0.55, lifted: [], bite: 0, mood: 'leer' },
    manner: {
      windup: {
        at: [-0.15, 0.75],
        lean: -0.45,
        headLean: -0.15,
        rump: 0.2,
        lifted: [RAISED],
        bite: 0.6,
        mood: 'fierce',
      },
      strike: {
        at: [0.25, 0.55],
        lean: 0.3,
        headLean: 0.2,
        rump: 0.8,
        lifted: [SPLAYED],
        bite: 0.75,
        mood: 'shout',
      },
      skill: {
        at: [-0.3, 0.62],
        lean: -0.1,
        headLean: -0.1,
        rump: 1.15,
        lifted: [RAISED],
        bite: 0.6,
        mood: 'shout',
      },
      guard: { at: [-0.2, 0.33], headLean: 0.2, rump: 0.35, bite: -0.3, mood: 'brace' },
      hurt: {
        at: [-0.1, 0.7],
        lean: -0.5,
        headLean: -0.55,
        rump: 0.3,
        lifted: [SPLAYED, RAISED],
        bite: 0.4,
        mood: 'pain',
      },
      down: {
        at: [0.1, 0.36],
        lean: Math.PI,
        headLean: -2.2,
        rump: -0.35,
        lifted: [CURLED, CURLED, CURLED, CURLED],
        mood: 'out',
      },
      cheer: {
        at: [0, 0.95],
        lean: 0.12,
        rump: 1.2,
        lifted: [RAISED, SPLAYED, SPLAYED, CURLED],
        bite: 0.4,
        mood: 'joy',
      },
    },
    props: {
      strike: () =>
        times(2, (fang) =>
          swoosh(VENOM, 0.5 + fang * 0.16, 0.12)
            .turn(0, 0, -2.1)
            .at(0.6, 0.6, 0.9),
        ),
      skill: () => [
        web().size(0.55).at(0.76, 1.35, 0.9),
        streak(SILK, 0.025, [-0.3, 1.45], [0.76, 1.2]),
        times(3, (each) =>
          drop()
            .size(0.05)
            .turn(0, 0, 1.4)
            .at(0.55 + each * 0.22, 0.72 - (each % 2) * 0.15, 0.9),
        ),
      ],
      guard: () => web().size(0.42, 0.72, 1).at(0.72, 0.85, 1),
      cheer: () => streak(SILK, 0.025, [-0.05, 1.5], [-0.05, 2.3]).at(0, 0, -0.3),
    },
  }),
};
