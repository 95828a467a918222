import { Vector3 } from 'three';
import { creature } from '../../kit/figure/creature.ts';
import { cry, flame, smoke, swoosh } from '../../kit/figure/effects.ts';
import { line, paintBurningEyes, paintedBall } from '../../kit/figure/face.ts';
import { type Point, strand, tendril } from '../../kit/figure/forms.ts';
import type { Mood } from '../../kit/figure/moods.ts';
import { type Limb, limb, turned } from '../../kit/figure/rig.ts';
import { group, type Part, type Parts, pair, times } from '../../kit/Part.ts';
import { BONE, INK, STEEL } from '../../kit/palette.ts';
import { ball, cone, glowing, ring, tube } from '../../kit/shapes.ts';
import type { FigureModel } from '../Model.ts';

const COAT = '#7671a0';
const DARK = '#524c75';
const MUZZLE = '#b3abcc';
const FIRE = '#ff6a1f';
const SPARK = '#ffd23d';
const EMBER = glowing('#ff7a1f', 0.8);

const LEG: Limb = { length: 0.56, radius: 0.085, upper: COAT, lower: DARK, end: DARK, endRadius: 0.11 };

interface Bearing {
  readonly chest: Point;
  readonly hips: Point;
  /** From the chest. */
  readonly head: Point;
  readonly headLean: number;
  /** The jaw's angle. */
  readonly gape: number;
  /** Of the near paws. The far ones are a little ahead. */
  readonly fore: Point;
  readonly hind: Point;
  /** The height of its mane and tail. At 0 they are out. */
  readonly blaze: number;
  readonly mood: Mood;
}

function fangs(length: number): Part {
  const fang = (size: number): Part => cone(glowing(BONE, 0.3), 0.09, size, 4).at(0, size / 2);
  return group(
    pair((side) =>
      times(3, (each) =>
        group(fang(each ? length * 0.6 : length)).at(side * (0.28 + each * 0.06), 0, 1.05 - each * 0.24),
      ),
    ),
  );
}

function skull({ gape, mood }: Bearing): Parts {
  const droop = mood === 'pain' || mood === 'out' || mood === 'brace' ? 0.7 : 0;
  const eyes = paintedBall(COAT, (pen) => {
    paintBurningEyes(pen, SPARK, mood, 1.25);
    if (!droop && mood !== 'joy') line(pen, INK, 9, 'M-62 -27L-10 -2M62 -27L10 -2');
  });
  return [
    eyes.turn(-0.32, -0.35),
    tube(MUZZLE, 0.42, 0.58, 1.3, 6)
      .turn(Math.PI / 2)
      .size(1.1, 1, 0.75)
      .at(0, -0.22, 1.15),
    ball(INK, 0.22).size(1.2, 0.8, 1).at(0, 0, 1.76),
    fangs(0.45).turn(0, 0, Math.PI).at(0, -0.45, 0.6),
    ball(EMBER, 0.42).at(0, -0.62, 0.55),
    group(
      tube(MUZZLE, 0.34, 0.52, 1.15, 6)
        .turn(Math.PI / 2)
        .size(1.1, 1, 0.45)
        .at(0, -0.12, 0.6),
      ball(EMBER, 0.3).size(1, 0.35, 1.7).at(0, 0.06, 0.65),
      fangs(0.32),
    )
      .at(0, -0.7, 0.4)
      .turn(gape),
    pair((side) => [
      group(cone(COAT, 0.38, 1.05, 4).at(0, 0.45), cone(EMBER, 0.2, 0.65, 4).at(0, 0.38, 0.18))
        .at(side * 0.55, 0.65, -0.15)
        .turn(-0.2 - droop, -0.4, -side * (0.25 + droop * 0.6)),
      times(2, (tuft) =>
        cone(DARK, 0.25, 0.7, 4)
          .at(side * 0.95, -0.25 - tuft * 0.3, -0.25)
          .turn(0, 0, -side * (1.7 + tuft * 0.5)),
      ),
    ]),
  ];
}

function collar(): Part {
  return group(
    ring('#d8342c', 0.27, 0.06),
    times(8, (spike) => group(cone(STEEL, 0.045, 0.15, 4).at(0, 0.37)).turn(0, 0, spike * 0.785)),
  );
}

/** `knee` is 1 if it bends forward, and −1 if back. */
function legs([x, y]: Point, [pawX, pawY]: Point, knee: number): Parts {
  return pair((side) => {
    const paw = new Vector3(pawX + (side < 0 ? 0.2 : 0), pawY + 0.08, side * 0.2);
    return [
      ball(COAT, 0.17)
        .size(1, 1.2, 0.7)
        .at(x, y - 0.05, side * 0.18),
      limb(LEG, new Vector3(x, y - 0.1, side * 0.19), paw, new Vector3(knee, 0, 0)),
      group(
        ball(LEG.end, LEG.endRadius).size(1.25, 0.8, 1),
        times(3, (claw) =>
          cone(BONE, 0.03, 0.11, 4)
            .turn(0, 0, -1.9)
            .at(0.15 - claw * 0.025, -0.03, claw * 0.065 - 0.04),
        ),
      ).at(paw.x + 0.03, paw.y, paw.z),
    ];
  });
}

function body(bearing: Bearing): Parts {
  const { chest, hips, head, headLean, fore, hind, blaze } = bearing;
  const [headX, headY] = [chest[0] + head[0], chest[1] + head[1]];
  const along = (share: number): Point => [
    chest[0] + (hips[0] - chest[0]) * share,
    chest[1] + (hips[1] - chest[1]) * share,
  ];
  const fire = (size: number, x: number, y: number, z: number): Parts =>
    blaze > 0 &&
    flame(FIRE, SPARK)
      .size(size * blaze)
      .at(x, y, z)
      .turn(0, 0, 0.4);
  const tip: Point = [hips[0] - 0.36, hips[1] + (blaze > 0 ? 0.38 : -0.12)];
  const beast = [
    ball(COAT, 0.33).at(...chest),
    ball(COAT, 0.22).at(...hips),
    strand(COAT, [...chest, 0, 0.31], [...hips, 0, 0.19]),
    strand(COAT, [...chest, 0, 0.27], [headX, headY, 0.08, 0.2]),
    turned(collar(), -Math.atan2(head[1], head[0]), 1.3).at(
      chest[0] + head[0] * 0.5,
      chest[1] + head[1] * 0.5,
      0.05,
    ),
    turned(skull(bearing), headLean, 0.95).size(0.29).at(headX, headY, 0.14),
    times(3, (rib) =>
      strand(
        blaze > 0 ? EMBER : DARK,
        [0.03, 0.14, -0.03, 0.005],
        [-0.01, 0.02, 0.01, 0.026],
        [0.02, -0.1, -0.01, 0.005],
      ).at(...along(0.36 + rib * 0.16), 0.27 - rib * 0.02),
    ),
    legs(chest, fore, -1),
    legs(hips, hind, 1),
    tendril(
      COAT,
      [...hips, 0, 0.08],
      [hips[0] - 0.3, hips[1] + (tip[1] - hips[1]) * 0.35, 0, 0.055],
      [...tip, 0, 0.035],
    ),
  ];
  return [
    beast,
    fire(0.15, ...tip, 0.1),
    times(4, (tongue) => {
      const [x, y] = along(tongue * 0.27 - 0.05);
      return fire(0.34 - tongue * 0.065, x, y + 0.42 - tongue * 0.065, -0.1 + tongue * 0.02);
    }),
  ];
}

export const model: FigureModel = {
  stageOnly: true,
  face: { height: 1.02, span: 1.05, across: 0.56 },
  build: creature<Bearing>({
    size: 1,
    body,
    idle: {
      chest: [0.12, 0.68],
      hips: [-0.48, 0.6],
      head: [0.3, 0.32],
      headLean: 0.08,
      gape: 0.3,
      fore: [0.14, 0],
      hind: [-0.64, 0],
      blaze: 1,
      mood: 'glare',
    },
    manner: {
      windup: {
        chest: [-0.05, 0.42],
        hips: [-0.58, 0.68],
        head: [0.36, 0.14],
        headLean: 0.15,
        gape: 0.15,
        fore: [0.25, 0],
        blaze: 1.2,
        mood: 'fierce',
      },
      strike: {
        chest: [0.3, 0.95],
        hips: [-0.35, 0.75],
        head: [0.38, 0.22],
        headLean: -0.1,
        gape: 0.9,
        fore: [0.75, 0.45],
        hind: [-0.9, 0.3],
        blaze: 1.15,
        mood: 'shout',
      },
      skill: {
        chest: [0.1, 0.75],
        hips: [-0.42, 0.42],
        head: [0.2, 0.46],
        headLean: -0.8,
        gape: 0.7,
        fore: [0.2, 0.05],
        hind: [-0.5, 0],
        blaze: 1.9,
        mood: 'shout',
      },
      guard: {
        chest: [-0.12, 0.72],
        hips: [-0.55, 0.5],
        head: [0.34, -0.08],
        headLean: 0.35,
        gape: 0.05,
        fore: [0.05, 0],
        hind: [-0.75, 0],
        blaze: 1.5,
        mood: 'brace',
      },
      hurt: {
        chest: [-0.05, 0.85],
        hips: [-0.5, 0.48],
        head: [0.12, 0.42],
        headLean: -0.5,
        gape: 0.55,
        fore: [0.35, 0.45],
        hind: [-0.45, 0],
        blaze: 0.6,
        mood: 'pain',
      },
      down: {
        chest: [0.05, 0.28],
        hips: [-0.55, 0.22],
        head: [0.46, 0.04],
        headLean: 0.1,
        gape: 0.12,
        fore: [0.42, -0.02],
        hind: [-1, 0],
        blaze: 0,
        mood: 'out',
      },
      cheer: {
        chest: [0.05, 1.08],
        hips: [-0.25, 0.55],
        head: [0.16, 0.44],
        headLean: -0.25,
        gape: 0.6,
        fore: [0.42, 0.85],
        hind: [-0.3, 0],
        blaze: 1.1,
        mood: 'joy',
      },
    },
    props: {
      strike: () =>
        times(3, (claw) =>
          swoosh(FIRE, 0.35 + claw * 0.11, 0.07)
            .turn(0, 0, -2.7)
            .at(0.75, 0.75, 0.6),
        ),
      skill: () => cry(SPARK, 0.62).turn(0, 0, 0.6).at(0.68, 1.45, 0.5),
      down: () => smoke().size(0.15).at(-0.2, 0.76),
    },
  }),
};
