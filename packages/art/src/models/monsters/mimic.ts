import { CylinderGeometry } from 'three';
import { creature } from '../../kit/figure/creature.ts';
import { burst, sparkles } from '../../kit/figure/effects.ts';
import { eyeball, type Features } from '../../kit/figure/face.ts';
import { type Knot, type Point, strand, tendril } from '../../kit/figure/forms.ts';
import type { Mood } from '../../kit/figure/moods.ts';
import { turned } from '../../kit/figure/rig.ts';
import { group, type Part, type Parts, pair, times } from '../../kit/Part.ts';
import { BONE, GOLD, INK } from '../../kit/palette.ts';
import { ball, box, cone, glowing, type Paint, ring, solid, tube } from '../../kit/shapes.ts';
import type { FigureModel } from '../Model.ts';

const PLANKS = ['#a8622e', '#8f4f26'] as const;
const GUM = '#b02c55';
const THROAT = '#3d0c26';
const FLESH = '#a566cc';
const [WIDTH, HEIGHT, DEPTH] = [1, 0.45, 0.7];

const EYE: Features = { skin: FLESH, iris: '#e0263c', whites: '#fffbd0' };

/** The way of the tongue from the throat, as how far up from the rim and how far forward. */
type Tongue = readonly Point[];

const LOLLING: Tongue = [
  [0.12, 0.3],
  [0.05, 0.52],
  [-0.2, 0.6],
  [-0.3, 0.74],
];
const LASHING: Tongue = [
  [0.22, 0.3],
  [0.12, 0.65],
  [0.35, 0.95],
  [0.62, 0.9],
];
const LIMP: Tongue = [
  [0.09, 0.3],
  [0, 0.5],
  [-0.35, 0.58],
  [-0.39, 0.95],
];

interface Bearing {
  /** The middle of its underside. */
  readonly at: Point;
  readonly lean: number;
  /** The lid's angle. */
  readonly gape: number;
  readonly tongue: Tongue;
  readonly legs: boolean;
  readonly mood: Mood;
}

/** They point up from the front and the sides of a rim. */
function teeth(count: number, length: number): Part {
  const tooth = (size: number): Part => cone(glowing(BONE, 0.25), 0.068, size, 5).at(0, size / 2);
  return group(
    times(count, (each) =>
      group(tooth(length * (each % (count - 1) ? 0.7 : 1.15))).at(
        (each / (count - 1) - 0.5) * count * 0.14,
        0,
        DEPTH / 2 - 0.04,
      ),
    ),
    pair((side) =>
      times(3, (each) =>
        group(tooth(length * (0.7 - each * 0.15))).at(side * (WIDTH / 2 - 0.05), 0, 0.15 - each * 0.15),
      ),
    ),
  );
}

function rim(): Parts {
  return [
    box(GOLD, WIDTH + 0.06, 0.07, DEPTH + 0.06).at(0, -0.035),
    box(glowing(GUM, 0.2), WIDTH - 0.03, 0.03, DEPTH - 0.03),
    box(THROAT, WIDTH - 0.22, 0.04, DEPTH - 0.2).at(0, 0, -0.02),
  ];
}

function vault(paint: Paint, radius: number, width: number): Part {
  return solid(
    new CylinderGeometry(radius, radius, width, 6, 1, false, 0, Math.PI).rotateZ(Math.PI / 2),
    paint,
  );
}

/** Its origin is the hinge. */
function lid({ gape, mood }: Bearing): Part {
  const parts = group(
    vault(PLANKS[0], DEPTH / 2, WIDTH).at(0, 0.05),
    pair((side) => vault(GOLD, DEPTH / 2 + 0.025, 0.1).at(side * 0.42, 0.05)),
    group(rim(), teeth(7, gape > 0 ? 0.24 : 0.1)).turn(0, 0, Math.PI),
    // The eyes stay on the foe however far the lid goes back.
    pair((side) =>
      eyeball(EYE, mood, side)
        .size(0.18 - side * 0.02)
        .at(side * 0.19, 0.25 - gape * 0.07, 0.28 + gape * 0.14)
        .turn(gape, -0.25),
    ),
  );
  return group(parts.at(0, 0, DEPTH / 2)).turn(-gape);
}

function coffer(): Parts {
  return [
    times(3, (plank) =>
      box(PLANKS[plank % 2 ? 1 : 0], WIDTH, HEIGHT / 3 - 0.012, DEPTH).at(
        0,
        ((plank + 0.5) * HEIGHT) / 3 - 0.005,
      ),
    ),
    pair((side) => [
      box(GOLD, 0.1, HEIGHT - 0.02, DEPTH + 0.05).at(side * 0.42, HEIGHT / 2 - 0.02),
      ring('#8d93a8', 0.09, 0.022)
        .turn(0, Math.PI / 2)
        .at(side * 0.53, 0.2),
    ]),
    group(
      box(GOLD, 0.2, 0.22, 0.05),
      ball(INK, 0.035).at(0, 0.02, 0.02),
      cone(INK, 0.035, 0.1).at(0, -0.03, 0.02),
    ).at(-0.14, 0.24, DEPTH / 2),
  ];
}

function foot(): Parts {
  return [
    strand(FLESH, [0, 0.05, 0, 0.09], [0, -0.12, 0.03, 0.07]),
    ball(FLESH, 0.11).size(1.1, 0.7, 1.2).at(0, -0.13, 0.06),
    times(3, (claw) =>
      cone(BONE, 0.032, 0.12, 4)
        .turn(1.8)
        .at((claw - 1) * 0.07, -0.16, 0.2),
    ),
  ];
}

function tongueOf(way: Tongue): Part {
  const knots = way.map(([up, forward], knot): Knot => [knot * 0.015, up, forward, 0.08 - knot ** 2 * 0.005]);
  const [x = 0, y = 0, z = 0, radius = 0] = knots.at(-1) ?? [];
  const paint = glowing('#f2648c', 0.2);
  return group(tendril(paint, [0.03, -0.02, -0.1, 0.07], ...knots), ball(paint, radius).at(x, y, z)).size(
    2,
    1,
    1,
  );
}

function body(bearing: Bearing): Parts {
  const { at, lean, gape, tongue, legs } = bearing;
  const mouth = group(
    rim(),
    gape > 0 && teeth(6, 0.2),
    tongue.length > 0 && tongueOf(tongue),
    lid(bearing).at(0, 0.02, -DEPTH / 2),
  );
  const feet = legs && pair((side) => pair((end) => group(foot()).at(side * 0.36, 0, end * 0.22)));
  return turned([coffer(), mouth.at(0, HEIGHT), feet], lean, 0.65).at(...at);
}

function coins(...places: Point[]): Parts {
  return places.map(([x, y], coin) =>
    tube(glowing(GOLD, 0.35), 0.07, 0.07, 0.025, 8)
      .turn(y < 0.1 ? 0.4 : 1.1, 0, y < 0.1 ? 0 : coin)
      .at(x, y, 0.65),
  );
}

export const model: FigureModel = {
  stageOnly: true,
  face: { height: 1.02, span: 1.4, across: 0.12 },
  build: creature<Bearing>({
    size: 1.16,
    body,
    idle: { at: [-0.03, 0.2], lean: 0, gape: 0.58, tongue: LOLLING, legs: true, mood: 'leer' },
    manner: {
      windup: { at: [-0.1, 0.3], lean: -0.3, gape: 0.8, tongue: [], mood: 'fierce' },
      strike: { at: [0.05, 0.45], lean: 0.38, gape: 0.95, tongue: LASHING, mood: 'shout' },
      skill: { at: [0, 0.22], lean: -0.05, gape: 1.4, tongue: LASHING, mood: 'kind' },
      guard: { at: [-0.1, 0], gape: 0, tongue: [], legs: false, mood: 'brace' },
      hurt: { at: [0, 0.36], lean: -0.42, gape: 0.65, tongue: LASHING, mood: 'pain' },
      down: { at: [-0.1, 0.03], lean: -0.06, gape: 0.22, tongue: LIMP, legs: false, mood: 'out' },
      cheer: { at: [0, 0.5], lean: 0.15, gape: 0.8, mood: 'joy' },
    },
    props: {
      strike: () => burst(GOLD, 0.2).at(0.98, 1.32, 0.6),
      skill: () => [
        coins([0.85, 1.45], [0.95, 1.72], [0.65, 1.9]),
        sparkles('#fff3b0', [0.95, 2, 0.12], [0.2, 2.02, 0.08]),
      ],
      hurt: () => coins([0.45, 1.75], [0.75, 1.9]),
      down: () => coins([-0.6, 0.04], [-0.42, 0.02], [0.1, 0.03], [0.85, 0.06], [0.24, 0.01]),
      cheer: () => coins([-0.8, 1.7], [-0.55, 2], [0.85, 1.85], [0.95, 1.4]),
    },
  }),
};
