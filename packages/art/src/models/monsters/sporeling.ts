import { creature } from '../../kit/figure/creature.ts';
import { burst, disc, polar, puff, sparkles } from '../../kit/figure/effects.ts';
import { type Features, face, oval } from '../../kit/figure/face.ts';
import { lathe, onBall, type Point, strand } from '../../kit/figure/forms.ts';
import type { Mood } from '../../kit/figure/moods.ts';
import { turned } from '../../kit/figure/rig.ts';
import { group, type Part, type Parts, pair, times } from '../../kit/Part.ts';
import { ball, box, cone, dome, glowing, tube } from '../../kit/shapes.ts';
import type { FigureModel } from '../Model.ts';

const STALK = '#f4e3bd';
const ROOT = '#b98d5a';
const CAP = '#ee4440';
const MOSS = '#74b843';
const SPORE = '#e4f76a';

const FEATURES: Features = {
  skin: STALK,
  iris: '#5c9a1e',
  brows: ['#7a4a2a', 10],
  eyeSize: 1.15,
  mouthSize: 0.85,
  marks: [['#f7a58c', `${oval(-58, 34, 15, 9)}${oval(58, 34, 15, 9)}`]],
};

/** How far down the cap each spot is, how far round, and how large. */
const SPOTS = [
  [0.25, 0.5, 0.2],
  [0.85, -0.2, 0.23],
  [1.2, 0.45, 0.14],
  [0.8, 1.1, 0.2],
  [1.2, -0.85, 0.16],
  [0.65, -1.3, 0.18],
  [1.15, -1.7, 0.17],
  [1.2, 1.7, 0.15],
  [0.8, 2.6, 0.2],
  [0.8, -2.6, 0.2],
] as const;

interface Bearing {
  /** The middle of the stalk. */
  readonly at: Point;
  readonly lean: number;
  /** Above 1 it is short and wide. */
  readonly squash: number;
  /** How far the cap is off its usual place, and how far it is tipped back. */
  readonly cap: readonly [x: number, y: number, tip: number];
  /** Each arm's angle up from hanging, the near one first. */
  readonly arms: Point;
  readonly feet: readonly [near: Point, far: Point];
  readonly mood: Mood;
}

function sprout(): Part {
  return group(tube(STALK, 0.05, 0.07, 0.3).at(0, 0.12), dome(glowing('#ffb43c', 0.35), 0.2).at(0, 0.24));
}

/** Of radius 1, with its origin at the rim's height. */
function cap(): Part {
  return group(
    group(
      dome(glowing(CAP, 0.12), 1, 0.53),
      SPOTS.map(([down, round, radius]) =>
        onBall(ball(glowing('#fff6dc', 0.25), radius).size(1, 0.35, 1), 0.96, down, round),
      ),
    ).size(1, 0.78, 1),
    lathe(
      glowing('#e8a86e', 0.3),
      [
        [0, -0.2],
        [0.94, -0.07],
        [0, 0],
      ],
      9,
    ),
    times(10, (gill) =>
      box(glowing('#ffe2a8', 0.3), 1.74, 0.08, 0.02)
        .at(0, -0.12)
        .turn(0, gill * 0.314),
    ),
    sprout().at(-0.55, 0.58, 0.1).turn(0, 0, 0.5),
    sprout().size(0.65).at(-0.78, 0.4, 0.25).turn(0, 0, 0.9),
  );
}

function body({ at, lean, squash, cap: [x, y, tip], arms, feet, mood }: Bearing): Parts {
  const armOf = (side: number, lift: number): Part =>
    group(strand(STALK, [0, 0, 0, 0.06], [0, -0.2, 0.04, 0.05]), ball(ROOT, 0.08).at(0, -0.23, 0.05))
      .at(side * 0.29, -0.1, 0.08)
      .turn(0, 0, side * lift);
  const stalk = turned(
    [
      face(FEATURES, mood).size(0.34),
      tube(STALK, 0.2, 0.25, 0.24, 10).at(0, 0.28, -0.03),
      times(11, (leaf) => onBall(cone(MOSS, 0.1, 0.2, 4).size(1, 1, 0.6), 0.37, 2.35, leaf * 0.571)),
      pair((side) => armOf(side, side < 0 ? arms[0] : arms[1])),
    ],
    0,
    0.42,
  );
  const hat = cap()
    .size(0.6)
    .at(x, 0.31 + y, -0.03)
    .turn(-0.32, 0, tip);
  return [
    turned(group(stalk, hat).size(squash, 1 / squash, squash), lean, 0).at(...at),
    feet.map(([across, up], far) => [
      strand(STALK, [at[0] + (far - 0.5) * 0.2, at[1] - 0.1, 0, 0.08], [across, up + 0.07, 0.05, 0.06]),
      dome(ROOT, 0.12)
        .size(1.3, 1.1, 1.1)
        .at(across + 0.03, up, 0.07),
    ]),
  ];
}

function spores(...clouds: (readonly [x: number, y: number, radius: number])[]): Parts {
  return clouds.map(([x, y, radius], cloud) =>
    group(
      puff('#93c43a', SPORE),
      times(3, (mote) => disc(SPORE, 0.1 + mote * 0.03).at(...polar(cloud + mote * 2, 1.3))),
    )
      .size(radius)
      .at(x, y, -0.4 + cloud * 0.02),
  );
}

export const model: FigureModel = {
  stageOnly: true,
  face: { height: 0.72, span: 1.15, across: 0.02 },
  build: creature<Bearing>({
    size: 1,
    body,
    idle: {
      at: [0, 0.5],
      lean: 0,
      squash: 1,
      cap: [-0.02, 0, 0.12],
      arms: [0.8, 0.9],
      feet: [
        [-0.2, 0],
        [0.2, 0],
      ],
      mood: 'glare',
    },
    manner: {
      windup: {
        at: [-0.22, 0.46],
        lean: -0.35,
        squash: 1.08,
        arms: [1.5, 1.9],
        feet: [
          [-0.35, 0],
          [0.2, 0.14],
        ],
        mood: 'fierce',
      },
      strike: {
        at: [0.05, 0.62],
        lean: 1.05,
        squash: 0.92,
        cap: [0, 0, -0.1],
        arms: [0.3, 0.2],
        feet: [
          [-0.52, 0.42],
          [-0.35, 0.16],
        ],
        mood: 'shout',
      },
      skill: {
        at: [0, 0.54],
        squash: 0.92,
        cap: [0, 0.52, -0.15],
        arms: [2, 2],
        feet: [
          [-0.28, 0],
          [0.28, 0],
        ],
        mood: 'shout',
      },
      guard: {
        at: [-0.15, 0.36],
        lean: 0.1,
        squash: 1.15,
        cap: [0.12, -0.1, -0.5],
        arms: [2.2, 1.6],
        feet: [
          [-0.42, 0],
          [0.15, 0],
        ],
        mood: 'brace',
      },
      hurt: {
        at: [-0.1, 0.56],
        lean: -0.45,
        cap: [-0.05, 0.14, 0.3],
        arms: [1.4, 1.9],
        feet: [
          [0, 0],
          [0.42, 0.26],
        ],
        mood: 'pain',
      },
      down: {
        at: [0.2, 0.3],
        lean: -1.2,
        cap: [-0.05, 0.1, -0.2],
        arms: [0.3, 1.2],
        feet: [
          [0.68, 0],
          [0.66, 0.25],
        ],
        mood: 'out',
      },
      cheer: {
        at: [0, 0.78],
        lean: 0.14,
        squash: 0.95,
        cap: [0, 0.08, 0.3],
        arms: [2.1, 2.1],
        feet: [
          [-0.32, 0.3],
          [0.22, 0.22],
        ],
        mood: 'joy',
      },
    },
    props: {
      strike: () => [burst(SPORE, 0.3).at(0.98, 1, 0.5), spores([-0.8, 0.2, 0.15])],
      skill: () =>
        spores(
          [-0.66, 1.2, 0.46],
          [0.72, 1.1, 0.52],
          [0, 1.02, 0.5],
          [0.85, 0.45, 0.24],
          [-0.8, 0.45, 0.2],
          [0.8, 1.8, 0.2],
        ),
      hurt: () => spores([0.5, 1.25, 0.16]),
      down: () => spores([0.3, 0.85, 0.17], [0.5, 1.2, 0.1]),
      cheer: () => sparkles(SPORE, [-0.8, 1.5, 0.1], [0.8, 1.7, 0.13], [0.75, 0.7, 0.08]),
    },
  }),
};
