import { BLADE, plate, shaft } from '../../kit/figure/arms.ts';
import { arm, band, leg } from '../../kit/figure/clothes.ts';
import { flame, polar, smoke, sparkles, star, streak, swoosh, tracing } from '../../kit/figure/effects.ts';
import { fill, oval, paintBurningEyes, paintedBall } from '../../kit/figure/face.ts';
import { lathe, type Point, shell, tendril } from '../../kit/figure/forms.ts';
import type { Mood } from '../../kit/figure/moods.ts';
import { type Moment, person } from '../../kit/figure/person.ts';
import type { Body } from '../../kit/figure/rig.ts';
import { group, type Part, type Parts, pair, times } from '../../kit/Part.ts';
import { BONE, GOLD, INK, LEATHER } from '../../kit/palette.ts';
import { ball, box, glowing, ring, sheet, tube } from '../../kit/shapes.ts';
import type { FigureModel } from '../Model.ts';

const ROBE = '#c92f68';
const MANTLE = '#84215a';
const ASHEN = '#c9c2d6';
const ZEAL = '#ffc83d';
const RITE = '#ff6fae';
const SIZE = 1.15;

/** At a `blaze` of 0 it is out. */
function candle(height: number, blaze: number): Part {
  return group(
    tube(glowing(BONE, 0.3), 0.15, 0.17, height).at(0, height / 2),
    ball(BONE, 0.22).size(1, 0.5, 1),
    blaze > 0 &&
      flame('#ff8a2a', ZEAL)
        .size(0.19 * blaze, 0.26 * blaze, 1)
        .at(0, height + 0.18 * blaze)
        .turn(0, -0.4),
  );
}

function hood(mood: Mood, blaze: number): Parts {
  const dark = paintedBall(INK, (pen) => {
    paintBurningEyes(pen, ZEAL, mood, 1.3);
    if (mood === 'shout' || mood === 'joy') fill(pen, ZEAL, oval(0, 50, 14, 17));
  });
  return [
    dark,
    shell(ROBE, 1.2, 0.9),
    ring(GOLD, 0.93, 0.09).at(0, 0, 0.76),
    tendril(
      ROBE,
      [0, 0.5, -0.25, 0.92],
      [0, 1.25, -0.2, 0.62],
      [-0.15, 2, -0.4, 0.3],
      [-0.65, 2.35, -0.7, 0.14],
      [-1.05, 2.1, -0.9, 0],
    ),
    ball(glowing(RITE, 0.6), 0.17, 0).size(1, 1.4, 1).at(0, 1, 0.8),
    // A candelabrum, worn like horns.
    pair((side) => [
      tendril(GOLD, [side, 0.3, 0, 0.09], [side * 1.45, 0.3, 0, 0.08], [side * 1.6, 0.62, 0, 0.08]),
      candle(0.6 + side * 0.12, blaze).at(side * 1.6, 0.65),
    ]),
  ];
}

function robe(): Parts {
  return [
    lathe(ROBE, [
      [0, -0.3],
      [0.35, -0.33],
      [0.22, 0.08],
      [0.21, 0.3],
      [0, 0.44],
    ]).size(1, 1, 0.85),
    band(GOLD, 0.35, 0.05, -0.31),
    band(BONE, 0.235, 0.04, 0.07),
    lathe(MANTLE, [
      [0, 0.22],
      [0.31, 0.22],
      [0.24, 0.37],
      [0, 0.46],
    ]).size(1, 1, 0.85),
    sheet(MANTLE, [
      [-0.08, 0],
      [0.08, 0],
      [0.11, -0.36],
      [0, -0.42],
      [-0.11, -0.36],
    ])
      .at(0, 0.08, 0.21)
      .turn(-0.3),
    group(ring(GOLD, 0.06, 0.018), ball(glowing(RITE, 0.6), 0.04)).at(0, 0.22, 0.27),
  ];
}

function knife(): Part {
  const edge: Point[] = [
    [0, 0.12],
    [0.03, 0.2],
    [-0.015, 0.29],
    [0.025, 0.38],
    [0, 0.47],
  ];
  return group(
    shaft(-0.09, 0.1, LEATHER),
    box(GOLD, 0.17, 0.04, 0.06).at(0, 0.09),
    plate(
      BLADE,
      [
        ...edge,
        ...edge
          .slice(0, -1)
          .map(([x, y]): Point => [x - 0.02, y])
          .toReversed(),
      ],
      0.028,
    ),
  );
}

/** Open, with its pages to the viewer. */
function book(): Part {
  return group(
    pair((side) =>
      group(
        box(LEATHER, 0.19, 0.27, 0.02).at(side * 0.095, 0),
        box(glowing(BONE, 0.25), 0.16, 0.23, 0.03).at(side * 0.082, 0, 0.02),
        side < 0
          ? star(MANTLE, 0.07, 7, 0.45).at(-0.085, 0, 0.04)
          : times(4, (row) =>
              streak(MANTLE, 0.016, [0.03, 0], [0.14 - (row % 2) * 0.03, 0]).at(0, 0.07 - row * 0.046, 0.04),
            ),
      ).turn(0, -side * 0.35),
    ),
  ).turn(-0.5, -0.2);
}

/** A seven-pointed star within a ring of runes, of radius 1. */
function sigil(): Part {
  const polygon = (corners: number, step: number, radius: number): Point[] =>
    Array.from({ length: corners + 1 }, (_, corner) =>
      polar((corner * step * 2 * Math.PI) / corners, radius),
    );
  return group(
    [1, 0.78].map((radius) => tracing(RITE, 0.05, polygon(32, 1, radius))),
    tracing(RITE, 0.04, polygon(7, 3, 0.78)),
    polygon(14, 1, 0.89).map((place, rune) => star(ZEAL, 0.08, 3 + (rune % 2), 0.4).at(...place)),
  );
}

function body({ pose, mood }: Moment): Body {
  return {
    trunk: robe(),
    shoulders: [0.23, 0.3],
    head: hood(mood, pose === 'skill' ? 1.9 : 1),
    headRadius: 0.24,
    hunch: [0.05, 0],
    arm: { ...arm(MANTLE, ROBE, ASHEN, 0.075), endRadius: 0.07 },
    leg: leg(MANTLE, LEATHER, 0.055),
    nearHeld: [knife(), pose === 'strike' && swoosh(RITE, 0.58)],
    farHeld: book().at(0.06, 0.12, 0.08),
  };
}

/** An empty robe. */
function heap(): Part {
  return group(
    lathe(ROBE, [
      [0, 0],
      [0.55, 0],
      [0.4, 0.1],
      [0.22, 0.2],
      [0, 0.22],
    ]).size(1, 1, 0.7),
    tube(GOLD, 0.56, 0.57, 0.04, 10).size(1, 1, 0.7).at(0, 0.02),
    group(hood('out', 0)).size(0.24).at(-0.1, 0.36, 0.1).turn(0, 0.3, 0.45),
    book().at(0.58, 0.12, 0.3),
    knife().at(-0.35, 0.04, 0.5).turn(0, 0, 1.6),
    smoke().size(0.08).at(0.12, 0.98),
  );
}

const standing = person({
  size: SIZE,
  body,
  manner: {
    idle: {
      lean: 0.08,
      headLean: 0.08,
      nearHand: [-0.55, -0.45, -0.6],
      farHand: [0.65, -0.35, 0, 0.6],
      nearFoot: [-0.35, 0],
      farFoot: [0.4, 0],
      mood: 'glare',
    },
    windup: {
      hips: [0, 1],
      lean: -0.36,
      headLean: 0.15,
      nearHand: [-0.75, 0.95, 0.15, 0.7],
      farHand: [0.7, -0.75, 0.4],
      farFoot: [0.8, 0.3],
    },
    strike: {
      hips: [-0.2, 0.9],
      lean: 0.35,
      nearHand: [1.15, -0.35, 1.7],
      farHand: [-1.1, -0.2, -0.6, -1.5],
      nearFoot: [-0.95, 0.1],
    },
    skill: {
      hips: [0, 1.5],
      lean: -0.05,
      headLean: -0.15,
      headTwist: 0.3,
      nearHand: [-0.9, 0.4, -0.6],
      farHand: [1, 0.3, 0],
      nearFoot: [-0.2, 0.45],
      farFoot: [0.2, 0.5],
    },
    guard: { hips: [-0.55, 0.85], farHand: [1, 0, 0, 0.9], nearFoot: [-1.1, 0], farFoot: [0.1, 0] },
    hurt: { hips: [0.3, 1], lean: -0.38 },
    cheer: {
      hips: [0, 1.45],
      lean: 0.2,
      headLean: -0.15,
      nearHand: [-1.1, 0.4, -0.5],
      farHand: [0.2, -0.5, 0.2, 0.8],
      nearFoot: [-0.9, 0.55],
      farFoot: [0.1, 0.35],
    },
  },
  props: {
    skill: () => sigil().size(0.95).at(0, 1, -0.6),
    guard: () => sigil().size(0.3, 0.66, 1).at(0.72, 0.85, 0.7),
    cheer: () => sparkles(RITE, [-0.8, 1.6, 0.1], [0.85, 1.5, 0.12]),
  },
});

export const model: FigureModel = {
  stageOnly: true,
  face: { height: 1.14, span: 1, across: 0.12 },
  build: (pose, color) => (pose === 'down' ? heap().size(SIZE) : standing(pose, color)),
};
