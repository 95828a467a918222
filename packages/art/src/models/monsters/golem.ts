import { Vector3 } from 'three';
import type { StagePose } from '../../frames.ts';
import { plate } from '../../kit/figure/arms.ts';
import { type Creature, creature } from '../../kit/figure/creature.ts';
import { burst, flame, sparkles } from '../../kit/figure/effects.ts';
import { type Point, rod } from '../../kit/figure/forms.ts';
import { group, type Part, type Parts, pair, times } from '../../kit/Part.ts';
import { INK } from '../../kit/palette.ts';
import { ball, box, cone, glowing, type Paint, ring, tube } from '../../kit/shapes.ts';
import type { FigureModel } from '../Model.ts';

const STONE = '#b3a698';
const DARK_STONE = '#7d7270';
const IRON = '#3c4054';
const BRASS = '#d09a48';
const FIRE = '#ff6a1f';
const SPARK = '#ffd95e';
const MAGMA = glowing(FIRE, 1);

/** Places are as the viewer sees them, from the origin. */
interface Stance {
  readonly hips: Point;
  readonly lean: number;
  readonly twist: number;
  readonly nearArm: readonly [elbow: Point, fist: Point];
  readonly farArm: readonly [elbow: Point, fist: Point];
  readonly feet: readonly [near: Point, far: Point];
  /** How high the fire stands in its chimneys. */
  readonly draught: number;
  readonly fallen?: boolean;
}

const IDLE: Stance = {
  hips: [0, 0.6],
  lean: 0.06,
  twist: 0.4,
  nearArm: [
    [-0.8, 1],
    [-0.74, 0.45],
  ],
  farArm: [
    [0.82, 0.98],
    [0.88, 0.42],
  ],
  feet: [
    [-0.3, 0],
    [0.34, 0],
  ],
  draught: 0.1,
};

const MANNER: Creature<Stance>['manner'] = {
  windup: {
    hips: [0.05, 0.6],
    lean: -0.2,
    twist: 0.15,
    nearArm: [
      [-1.05, 1.5],
      [-0.92, 2.08],
    ],
    farArm: [
      [0.66, 1.12],
      [1.02, 0.85],
    ],
    feet: [
      [-0.3, 0],
      [0.5, 0.18],
    ],
    draught: 0.15,
  },
  strike: {
    hips: [-0.42, 0.52],
    lean: 0.35,
    twist: 0.85,
    nearArm: [
      [0.18, 0.9],
      [0.85, 0.88],
    ],
    farArm: [
      [0.3, 0.8],
      [0.2, 0.4],
    ],
    feet: [
      [-0.9, 0],
      [0, 0],
    ],
    draught: 0.16,
  },
  skill: {
    hips: [-0.4, 0.45],
    lean: 0.55,
    twist: 0.6,
    nearArm: [
      [-0.2, 0.8],
      [0.15, 0.3],
    ],
    farArm: [
      [0.72, 0.75],
      [0.85, 0.22],
    ],
    feet: [
      [-0.85, 0],
      [-0.1, 0],
    ],
    draught: 0.24,
  },
  guard: {
    hips: [-0.2, 0.48],
    lean: 0.12,
    twist: 0.6,
    nearArm: [
      [-0.18, 0.72],
      [0.28, 1.05],
    ],
    farArm: [
      [0.72, 0.8],
      [0.74, 1.38],
    ],
    feet: [
      [-0.62, 0],
      [0.25, 0],
    ],
    draught: 0.06,
  },
  hurt: {
    hips: [0.2, 0.6],
    lean: -0.36,
    nearArm: [
      [-0.9, 0.85],
      [-1.02, 0.35],
    ],
    farArm: [
      [0.72, 1.35],
      [1.05, 1.7],
    ],
    feet: [
      [-0.1, 0],
      [0.68, 0.22],
    ],
    draught: 0,
  },
  down: { fallen: true },
  cheer: {
    hips: [0, 0.62],
    lean: -0.04,
    twist: 0.15,
    nearArm: [
      [-1, 1.45],
      [-1, 2.02],
    ],
    farArm: [
      [0.98, 1.42],
      [1, 1.98],
    ],
    feet: [
      [-0.38, 0],
      [0.38, 0],
    ],
    draught: 0.2,
  },
};

function furnace(fire: Paint, lit: boolean): Part {
  return group(
    tube(IRON, 0.3, 0.33, 0.16, 10).turn(Math.PI / 2),
    ring(BRASS, 0.28, 0.04).at(0, 0, 0.09),
    tube(fire, 0.25, 0.25, 0.18, 10).turn(Math.PI / 2),
    lit && flame('#ffb02e', '#fff2a0').size(0.16).at(0, -0.08, 0.095),
    [-0.12, 0, 0.12].map((x) => box(IRON, 0.03, 0.5 - Math.abs(x) * 0.4, 0.02).at(x, 0, 0.135)),
  );
}

function crack(paint: Paint): Part {
  return plate(
    paint,
    [
      [0, 0],
      [0.08, 0.05],
      [0.1, 0.14],
      [0.19, 0.2],
      [0.12, 0.12],
      [0.11, 0.03],
    ],
    0.008,
    0.06,
  );
}

function chest(fire: Paint, draught: number): Part {
  return group(
    tube(STONE, 0.6, 0.36, 0.62, 6)
      .turn(0, Math.PI / 6)
      .at(0, 0.5),
    tube(STONE, 0.36, 0.6, 0.2, 6)
      .turn(0, Math.PI / 6)
      .at(0, 0.91),
    furnace(fire, fire === MAGMA)
      .at(0, 0.54, 0.42)
      .turn(0.15),
    pair((side) => [
      tube(IRON, 0.09, 0.11, 0.5).at(side * 0.33, 1.12, -0.3),
      tube(BRASS, 0.13, 0.11, 0.08).at(side * 0.33, 1.36, -0.3),
      draught > 0 &&
        flame(FIRE, SPARK)
          .size(draught)
          .at(side * 0.33, 1.42 + draught * 0.4, -0.3),
    ]),
  );
}

function head(eyes: Paint, slant: number): Part {
  return group(
    box(STONE, 0.4, 0.34, 0.36),
    box(INK, 0.34, 0.13, 0.02).at(0, 0.01, 0.18),
    pair((side) => [
      box(eyes, 0.1, 0.07, 0.02).at(side * 0.09, 0.005, 0.195),
      box(DARK_STONE, 0.25, 0.1, 0.14)
        .at(side * 0.115, 0.11, 0.16)
        .turn(0, 0, side * slant),
    ]),
    box(IRON, 0.46, 0.14, 0.4).at(0, -0.16, 0.04),
    times(4, (tooth) => cone(BRASS, 0.035, 0.07, 4).at((tooth - 1.5) * 0.11, -0.07, 0.22)),
  );
}

/** Its wrist is at the origin and its knuckles are up. */
function fist(): Part {
  return group(
    box(STONE, 0.42, 0.3, 0.38),
    times(3, (knuckle) => box(DARK_STONE, 0.125, 0.2, 0.42).at((knuckle - 1) * 0.145, 0.15, 0.01)),
    tube(IRON, 0.25, 0.23, 0.12, 8).at(0, -0.2),
    times(3, (rivet) => group(ball(BRASS, 0.035).at(0, -0.2, 0.24)).turn(0, (rivet - 1) * 0.75)),
  );
}

function pauldron(fire: Paint): Part {
  return group(ball(STONE, 0.33, 0).turn(0.3, 0.5), crack(fire).at(-0.1, -0.1, 0.26));
}

/** Stones on a core of magma. */
function arm(shoulder: Vector3, [bend, end]: Stance['nearArm'], z: number): Parts {
  const [elbow, hand] = [new Vector3(...bend, z), new Vector3(...end, z * 1.2)];
  return [
    pauldron(MAGMA).at(shoulder.x, shoulder.y + 0.05, shoulder.z),
    rod(DARK_STONE, shoulder, shoulder.clone().lerp(elbow, 0.85), 0.17, 0.15),
    ball(MAGMA, 0.13).at(...bend, z),
    rod(STONE, elbow.clone().lerp(hand, 0.12), hand, 0.17, 0.24),
    fist()
      .at(...end, hand.z)
      .turn(0, 0, Math.atan2(bend[0] - end[0], end[1] - bend[1])),
  ];
}

function leg(hip: Vector3, [x, y]: Point, z: number): Parts {
  return [
    rod(DARK_STONE, hip, new Vector3(x, y + 0.2, z), 0.16, 0.17),
    group(
      tube(STONE, 0.2, 0.28, 0.26, 4).turn(0, 1.2).at(0, 0.13),
      tube(IRON, 0.19, 0.2, 0.08, 8).at(0, 0.29),
    ).at(x, y, z),
  ];
}

function standing({ hips, lean, twist, nearArm, farArm, feet, draught }: Stance): Parts {
  const trunk = group(
    tube(IRON, 0.33, 0.3, 0.16, 8),
    box(BRASS, 0.16, 0.12, 0.05).at(0, 0, 0.32),
    ball(MAGMA, 0.27).at(0, 0.14),
    chest(MAGMA, draught),
    head(glowing(SPARK, 1.4), draught > 0 ? 0.28 : -0.3)
      .at(0, 1.12, 0.22)
      .turn(-lean * 0.6, 0.45 - twist)
      .size(1.1),
  ).at(...hips);
  trunk.rotation.set(0, twist, -lean, 'ZYX');
  const joint = (x: number, y: number): Vector3 => trunk.localToWorld(new Vector3(x, y));
  return [
    arm(joint(-0.64, 0.8), nearArm, 0.5),
    arm(joint(0.64, 0.8), farArm, -0.1),
    leg(joint(-0.2, 0), feet[0], 0.12),
    leg(joint(0.2, 0), feet[1], -0.1),
    trunk,
  ];
}

/** The fire is out, and nothing holds it together. */
function rubble(): Parts {
  const ash = '#5a2a2a';
  return [
    chest(ash, 0).at(0.1, -0.15, -0.2).turn(-0.25, 0.2, 0.4),
    pauldron(ash).at(-0.85, 0.25, 0),
    pauldron(ash).at(0.6, 0.25, -0.1).turn(0, 0, 2),
    fist().at(0.98, 0.24, 0.25).turn(0, 0, -1.3),
    fist().at(-0.98, 0.2, 0.5).turn(0, 0, 1.7),
    head(ash, -0.3).at(0.35, 0.24, 0.6).turn(0, -0.2, -0.35),
    times(5, (stone) => ball(DARK_STONE, 0.09 + (stone % 2) * 0.05, 0).at(stone * 0.33 - 0.6, 0.08, 0.55)),
  ];
}

function chips(x: number, y: number): Parts {
  return times(4, (chip) =>
    ball(STONE, 0.09 - chip * 0.012, 0).at(x + chip * 0.16, y + (chip % 2) * 0.22, 0.7),
  );
}

const EFFECTS: Partial<Record<StagePose, () => Parts>> = {
  strike: () => [burst(FIRE, 0.38).at(1.03, 0.8, 0.2)],
  skill: () => [
    burst(FIRE, 0.46, 9).at(0.9, 0.14, -0.4),
    burst(FIRE, 0.44, 9).at(0.15, 0.26, 0.3),
    chips(0.82, 1.2),
  ],
  hurt: () => [chips(-0.05, 2.25), sparkles(SPARK, [0.45, 1.3, 0.13], [0.65, 0.9, 0.08])],
};

export const model: FigureModel = {
  face: { height: 1.58, span: 0.92, across: 0.17 },
  stageOnly: true,
  build: creature({
    size: 0.94,
    idle: IDLE,
    manner: MANNER,
    body: (stance) => (stance.fallen ? rubble() : standing(stance)),
    props: EFFECTS,
  }),
};
