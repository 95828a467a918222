import { creature } from '../../kit/figure/creature.ts';
import { cry, faded, flame, sparkles, swoosh } from '../../kit/figure/effects.ts';
import { fill, line, oval, paintBurningEyes, paintedBall } from '../../kit/figure/face.ts';
import { type Knot, type Point, shell, strand, tendril } from '../../kit/figure/forms.ts';
import type { Mood } from '../../kit/figure/moods.ts';
import { turned } from '../../kit/figure/rig.ts';
import { group, type Part, type Parts, pair, times } from '../../kit/Part.ts';
import { ball, cone, glowing, ring, tube } from '../../kit/shapes.ts';
import type { FigureModel } from '../Model.ts';

const PALE = '#f0fcff';
const HOLLOW = '#18204d';
const FROST = '#8ff7e4';
const GLOOM = '#35c4b8';
const IRON = '#7f88a3';
const SHROUD = glowing('#cfe9f2', 0.3);
const HAIR = glowing(GLOOM, 0.4);

/** A wrist's place from the chest, and how far clockwise from straight up the fingers point. */
type Reach = readonly [x: number, y: number, aim: number];

interface Bearing {
  /** The chest. */
  readonly at: Point;
  readonly lean: number;
  readonly headLean: number;
  readonly hands: readonly [near: Reach, far: Reach];
  /** How far its hair is blown back from upright. */
  readonly wind: number;
  /** How far its mouth hangs open, from 0 to 1. */
  readonly wail: number;
  /** Where fainter copies of it hang, to either side. */
  readonly echoes: readonly number[];
  /** Nothing is left but its face on a pool of shroud. */
  readonly spent: boolean;
  readonly mood: Mood;
}

function head({ mood, wail, wind }: Bearing): Part {
  const mask = paintedBall(PALE, (pen) => {
    for (const side of [-1, 1]) {
      fill(
        pen,
        HOLLOW,
        `M${side * 8} -14L${side * 58} -32Q${side * 74} 26 ${side * 36} 28Q${side * 8} 26 ${side * 8} -14Z`,
      );
      line(pen, GLOOM, 6, `M${side * 42} 31v${24 + side * 7}`);
    }
    paintBurningEyes(pen, FROST, mood, 1.1);
    fill(pen, HOLLOW, oval(0, 50 + wail * 13, 12 + wail * 16, 9 + wail * 25));
  });
  const lock = (index: number): Part => {
    const length = 2.7 + index * 0.3;
    const wave = (share: number, sway: number, radius: number): Knot => [
      sway - share ** 2 * index * 0.2,
      share * length,
      0,
      radius,
    ];
    return group(
      tendril(
        index % 2 ? HAIR : glowing(FROST, 0.3),
        wave(0.1, 0.3, 0.55),
        wave(0.35, 0.35, 0.48),
        wave(0.6, -0.1, 0.33),
        wave(0.8, 0.2, 0.19),
        wave(1, -0.05, 0),
      ),
    )
      .at(0, 0.3 - index * 0.15, -0.2 - index * 0.1)
      .turn(0, 0, wind + 0.35 + index * 0.36);
  };
  const tress = (side: number): Part =>
    tendril(
      HAIR,
      [0, 1.05, 0.45, 0.2],
      [side * 0.55, 0.78, 0.62, 0.27],
      [side * 0.98, 0, 0.5, 0.22],
      [side * 0.92, -0.8, 0.5, 0.16],
      [side * 1.15, -1.5, 0.5, 0],
    );
  return group(
    turned([mask.size(0.95, 1.1, 1), shell(HAIR, 1.14, 1.2), pair(tress)], 0, 0.45),
    times(4, lock),
  );
}

function chain(links: number): Part {
  return group(
    times(links, (link) =>
      ring(IRON, 0.04, 0.015)
        .size(0.8, 1.2, 1)
        .turn(0, (link % 2) * 1.1)
        .at(0, -link * 0.075),
    ),
  );
}

function armOf(side: number, [x, y, aim]: Reach): Parts {
  const z = side < 0 ? 0.34 : 0.1;
  const finger = (index: number): Part =>
    group(strand(glowing(PALE, 0.25), [0, 0.04, 0, 0.028], [0, 0.19, 0, 0.024], [0.07, 0.31, 0, 0])).turn(
      0,
      0,
      (index - 1.5) * 0.42,
    );
  const [elbowX, elbowY] = [(side * 0.2 + x) / 2, y / 2 - 0.02];
  return [
    tendril(SHROUD, [side * 0.14, 0.1, 0, 0.08], [elbowX, elbowY, z * 0.7, 0.07], [x, y, z, 0.06]),
    faded(
      0.6,
      times(3, (rag) =>
        cone(SHROUD, 0.07, 0.3, 4)
          .turn(0, 0, 2.9)
          .at(elbowX + (rag - 1) * 0.07 - 0.03, elbowY - 0.16, z * 0.6),
      ),
    ),
    group(tube(IRON, 0.08, 0.08, 0.07), group(ball(glowing(PALE, 0.25), 0.065), times(4, finger)).at(0, 0.07))
      .at(x, y, z)
      .turn(0, 0, -aim),
    chain(4).at(x, y - 0.1, z + 0.04),
  ];
}

function shroud(): Parts {
  return [
    ball(SHROUD, 0.24).size(1.05, 0.95, 0.9),
    times(7, (rag) =>
      group(
        cone(SHROUD, 0.13, 0.42 + (rag % 2) * 0.14, 4)
          .turn(2.8)
          .at(0, -0.27, 0.17),
      ).turn(0, rag * 0.9),
    ),
    faded(
      0.8,
      tendril(
        glowing(FROST, 0.6),
        [0, -0.1, 0, 0.15],
        [0, -0.45, 0, 0.17],
        [-0.15, -0.72, 0, 0.14],
        [-0.45, -0.76, 0, 0.08],
        [-0.58, -0.58, 0, 0.04],
        [-0.74, -0.52, 0, 0],
      ),
    ),
  ];
}

function apparition(bearing: Bearing): Part {
  const { at, lean, headLean, hands } = bearing;
  const skull = turned(head(bearing), headLean - lean, 0)
    .size(0.29)
    .at(0.05, 0.42, 0.08);
  return group(turned([shroud(), skull], lean, 0), armOf(-1, hands[0]), armOf(1, hands[1])).at(...at);
}

function remains(bearing: Bearing): Parts {
  return [
    faded(0.6, ball(glowing(FROST, 0.35), 0.7).size(1, 0.06, 0.6)),
    times(6, (rag) =>
      group(cone(SHROUD, 0.14, 0.6, 4).turn(1.65).at(0, 0.08, 0.28)).turn(0, rag * 1.05 + 0.4),
    ),
    head(bearing).size(0.28).at(0, 0.33, 0.1).turn(0, 0, 0.5),
    chain(6).turn(0, 0, 1.5).at(0.3, 0.08, 0.45),
    flame(GLOOM, FROST).size(0.13).at(0.45, 0.85),
  ];
}

function body(bearing: Bearing): Parts {
  if (bearing.spent) return remains(bearing);
  return [
    apparition(bearing),
    bearing.echoes.map((x, echo) =>
      faded(0.6 - echo * 0.2, apparition({ ...bearing, mood: 'serene' })).at(
        x,
        -0.16 * (echo + 1),
        -0.8 * (echo + 1),
      ),
    ),
  ];
}

export const model: FigureModel = {
  stageOnly: true,
  face: { height: 1.36, span: 0.9, across: 0.1 },
  build: creature<Bearing>({
    size: 0.95,
    body,
    idle: {
      at: [0, 1],
      lean: 0.15,
      headLean: 0.05,
      hands: [
        [-0.36, -0.08, -2.3],
        [0.45, 0, 1.7],
      ],
      wind: 0.3,
      wail: 0.25,
      echoes: [],
      spent: false,
      mood: 'glare',
    },
    manner: {
      windup: {
        at: [-0.15, 1.12],
        lean: -0.25,
        headLean: -0.1,
        hands: [
          [-0.52, 0.3, -0.4],
          [0.48, 0.35, 0.5],
        ],
        wind: 0,
        wail: 0.05,
        mood: 'fierce',
      },
      strike: {
        at: [0.1, 0.85],
        lean: 0.85,
        headLean: 0.2,
        hands: [
          [0.45, -0.25, 1.8],
          [0.72, 0.05, 1.5],
        ],
        wind: 0.65,
        wail: 0.7,
        mood: 'shout',
      },
      skill: {
        at: [0.2, 1.1],
        lean: 0.1,
        headLean: -0.25,
        hands: [
          [-0.42, -0.2, -2.2],
          [0.4, -0.2, 2.2],
        ],
        wind: 0.2,
        wail: 1,
        echoes: [-0.32, -0.6],
        mood: 'shout',
      },
      guard: {
        at: [-0.15, 0.9],
        lean: -0.1,
        headLean: 0.25,
        hands: [
          [0.16, -0.16, 0.8],
          [0.52, 0.1, 0.1],
        ],
        wind: 0.4,
        wail: 0,
        echoes: [-0.25],
        mood: 'brace',
      },
      hurt: {
        at: [-0.1, 1],
        lean: -0.5,
        headLean: -0.5,
        hands: [
          [-0.42, -0.2, -1.6],
          [0.42, 0.3, 0.7],
        ],
        wind: -0.7,
        wail: 0.7,
        mood: 'pain',
      },
      down: { spent: true, wind: -0.2, wail: 0.1, mood: 'out' },
      cheer: {
        at: [0, 1.22],
        lean: -0.1,
        headLean: -0.15,
        hands: [
          [-0.52, 0.22, -0.8],
          [0.52, 0.28, 0.8],
        ],
        wind: -0.3,
        wail: 0.5,
        mood: 'joy',
      },
    },
    props: {
      strike: () =>
        times(3, (claw) =>
          swoosh(FROST, 0.45 + claw * 0.12, 0.07, 1.4)
            .turn(0, 0, -2)
            .at(0.65, 0.95, 0.5),
        ),
      skill: () => cry(FROST, 0.85).at(0.45, 1.5, 0.5),
      cheer: () => sparkles(FROST, [-0.85, 1.15, 0.1], [0.85, 2.15, 0.12], [0.6, 0.8, 0.08]),
    },
  }),
};
