import { Color } from 'three';
import { creature } from '../../kit/figure/creature.ts';
import { burst, flame, polar, smoke, sparkles, star } from '../../kit/figure/effects.ts';
import { fill, line, paintBurningEyes, paintedBall } from '../../kit/figure/face.ts';
import { onBall, type Point, shell, strand, tendril } from '../../kit/figure/forms.ts';
import type { Mood } from '../../kit/figure/moods.ts';
import { turned } from '../../kit/figure/rig.ts';
import { group, type Part, type Parts, pair, times } from '../../kit/Part.ts';
import { ball, dome, glowing, tube } from '../../kit/shapes.ts';
import type { FigureModel } from '../Model.ts';

const COAL = '#4c4360';
const CRUST = '#6f6788';
const ASH = '#9a94ab';
const FIRE = '#ff6a1f';
const SPARK = '#ffd83d';

const GRIN =
  'M-52 26L-32 38L-22 30L-10 42L2 32L14 42L26 30L34 38L54 24L40 56L26 64L16 55L4 68L-8 56L-20 65L-38 55Z';
const ROAR = 'M-36 34L-22 28L-12 40L0 28L12 40L22 28L36 34L32 68L18 80L8 70L-4 84L-16 70L-30 72Z';
const CLAMPED = 'M-40 46L-24 36L-8 46L8 36L24 46L40 36V46L24 56L8 46L-8 56L-24 46L-40 56Z';
const MOUTHS: Partial<Record<Mood, string>> = {
  shout: ROAR,
  pain: ROAR,
  brace: CLAMPED,
  fierce: CLAMPED,
  out: CLAMPED,
};

/** Rings of crust, from the face backward: how far back each is, and how many plates it has. */
const PLATES = [
  [1.3, 9],
  [1.85, 9],
  [2.45, 6],
] as const;

interface Bearing {
  readonly at: Point;
  readonly lean: number;
  readonly radius: number;
  /** From 0, gone out, through 1 to 2, about to burst. */
  readonly heat: number;
  /** How much of the fuse is left, from 0 to 1. */
  readonly fuse: number;
  /** Each arm's angle up from hanging, the near one first. */
  readonly arms: Point;
  readonly feet: readonly [near: Point, far: Point];
  readonly mood: Mood;
}

function mixed(from: string, to: string, share: number): string {
  return `#${new Color(from).lerp(new Color(to), Math.max(0, share)).getHexString()}`;
}

/** Of radius 1. The hotter it is, the further its crust parts from the fire inside. */
function coal({ heat, mood }: Bearing): Parts {
  const light = heat > 0 ? SPARK : ASH;
  const front = paintedBall(mixed(COAL, '#d8341c', (heat - 1) * 0.7), (pen) => {
    line(
      pen,
      heat > 0 ? FIRE : ASH,
      4,
      'M-8 -95L2 -70L-10 -56L-2 -40M2 -70L22 -62M-92 10L-72 16L-66 32M92 -30L74 -36L66 -54',
    );
    pen.translate(0, -10);
    paintBurningEyes(pen, light, mood, 1.3);
    line(pen, heat > 0 ? FIRE : COAL, 7, MOUTHS[mood] ?? GRIN);
    fill(pen, light, MOUTHS[mood] ?? GRIN);
  });
  const plate = (index: number): Part => {
    const width = 0.35 - Math.sqrt(heat) * 0.055;
    return tube(index % 2 ? CRUST : COAL, width * 0.65, width, 0.2 + (index % 3) * 0.05, 5).turn(
      0,
      index * 2,
    );
  };
  return [
    front,
    shell(heat > 0 ? glowing(mixed(FIRE, SPARK, heat - 1), 0.9) : COAL, 1.04, 0.98),
    group(
      PLATES.map(([back, count], row) =>
        times(count, (each) =>
          onBall(plate(each + row), 1.04, back, ((each + row / 2) * 2 * Math.PI) / count),
        ),
      ),
    ).turn(Math.PI / 2),
  ];
}

function fuseOf({ fuse, heat }: Bearing): Parts {
  const tip: Point = heat > 0 ? [-0.26 * fuse, 0.12 + 0.3 * fuse] : [-0.32, 0];
  return [
    tube('#c9953f', 0.1, 0.12, 0.13, 8),
    tendril(
      '#ecd9a8',
      [0, 0, 0, 0.035],
      [-0.02 * fuse, 0.1 + 0.16 * fuse, 0, 0.035],
      [-0.17 * fuse, 0.11 + 0.17 * fuse, 0, 0.032],
      [...tip, 0, 0.03],
    ),
    heat > 0 && group(star(FIRE, 0.2, 5, 0.3), burst(SPARK, 0.14).at(0, 0, 0.01)).at(...tip, 0.08),
  ];
}

function body(bearing: Bearing): Parts {
  const { at, lean, radius, arms, feet, heat } = bearing;
  const molten = heat > 0 ? glowing(FIRE, 0.6) : ASH;
  const armOf = (side: number, lift: number): Part =>
    group(strand(molten, [0, 0, 0, 0.045], [0, -0.2, 0, 0.04]), ball(CRUST, 0.11, 0).at(0, -0.24))
      .at(side * radius, -radius * 0.25, 0.2)
      .turn(0, 0, side * lift);
  return [
    turned(
      [
        turned(coal(bearing), 0, 0.42).size(radius),
        group(fuseOf(bearing)).at(0, radius * 1.17),
        pair((side) => armOf(side, side < 0 ? arms[0] : arms[1])),
      ],
      lean,
      0,
    ).at(...at),
    feet.map(([x, y], far) => [
      strand(molten, [at[0] + (far - 0.5) * 0.3, at[1] - 0.15, 0.05, 0.05], [x, y + 0.07, 0.1, 0.045]),
      dome(CRUST, 0.12)
        .size(1.35, 1.1, 1.1)
        .at(x + 0.03, y, 0.1),
    ]),
  ];
}

export const model: FigureModel = {
  stageOnly: true,
  face: { height: 0.74, span: 1.15, across: 0.04 },
  build: creature<Bearing>({
    size: 1.04,
    body,
    idle: {
      at: [0, 0.65],
      lean: 0.05,
      radius: 0.42,
      heat: 1,
      fuse: 1,
      arms: [0.7, 1],
      feet: [
        [-0.24, 0],
        [0.24, 0],
      ],
      mood: 'leer',
    },
    manner: {
      windup: {
        at: [-0.15, 0.68],
        lean: -0.35,
        radius: 0.47,
        heat: 1.35,
        fuse: 0.7,
        arms: [1.2, 1.8],
        feet: [
          [-0.3, 0],
          [0.32, 0.12],
        ],
        mood: 'fierce',
      },
      strike: {
        at: [-0.1, 0.66],
        lean: 0.25,
        radius: 0.4,
        fuse: 0.8,
        arms: [1.5, 2.6],
        feet: [
          [-0.55, 0.12],
          [0.05, 0],
        ],
        mood: 'shout',
      },
      skill: {
        at: [0, 0.98],
        lean: -0.08,
        radius: 0.64,
        heat: 2,
        fuse: 0.1,
        arms: [2, 2],
        feet: [
          [-0.45, 0.12],
          [0.45, 0.14],
        ],
        mood: 'shout',
      },
      guard: {
        at: [-0.05, 0.72],
        lean: 0,
        radius: 0.58,
        heat: 1.55,
        fuse: 0.45,
        arms: [1.3, 1.3],
        feet: [
          [-0.38, 0],
          [0.3, 0],
        ],
        mood: 'brace',
      },
      hurt: {
        at: [-0.12, 0.68],
        lean: -0.55,
        radius: 0.4,
        arms: [1.3, 1.9],
        feet: [
          [0, 0],
          [0.45, 0.3],
        ],
        mood: 'pain',
      },
      down: {
        at: [0, 0.38],
        lean: -0.7,
        radius: 0.36,
        heat: 0,
        arms: [-0.6, 0.2],
        feet: [
          [0.42, 0],
          [0.56, 0.12],
        ],
        mood: 'out',
      },
      cheer: {
        at: [0, 0.95],
        lean: 0.15,
        heat: 1.15,
        arms: [2.4, 2.4],
        feet: [
          [-0.38, 0.34],
          [0.26, 0.26],
        ],
        mood: 'joy',
      },
    },
    props: {
      strike: () => [
        flame(FIRE, SPARK)
          .size(0.24, 0.34, 1)
          .turn(0, 0, Math.PI / 2)
          .at(1.02, 0.6, 0.6),
        sparkles(SPARK, [0.7, 0.95, 0.07], [0.62, 0.3, 0.06]),
      ],
      skill: () => [
        group(star(FIRE, 1.18, 11, 0.68), star(SPARK, 1, 11, 0.7).at(0, 0, 0.01)).at(0, 0.85, -0.8),
        group(times(6, (chip) => ball(CRUST, 0.08, 0).at(...polar(chip * 0.75 - 1.9, 1.12)))).at(0, 1),
      ],
      hurt: () =>
        times(3, (chip) =>
          ball(CRUST, 0.07 - chip * 0.015, 0).at(0.42 + chip * 0.14, 1.15 + (chip % 2) * 0.18),
        ),
      down: () => smoke().size(0.16).at(0.1, 0.98),
      cheer: () => sparkles(SPARK, [-0.75, 1.5, 0.11], [0.7, 1.65, 0.13], [0.75, 0.55, 0.08]),
    },
  }),
};
