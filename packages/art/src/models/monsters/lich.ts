import { plate, shaft } from '../../kit/figure/arms.ts';
import { arm, band, cape, leg } from '../../kit/figure/clothes.ts';
import { burst, flame, flash, sparkles, star, swoosh } from '../../kit/figure/effects.ts';
import { fill, line, oval, paintedBall } from '../../kit/figure/face.ts';
import { lathe, type Point, strand, tendril } from '../../kit/figure/forms.ts';
import type { Mood } from '../../kit/figure/moods.ts';
import { type Moment, person } from '../../kit/figure/person.ts';
import type { Body } from '../../kit/figure/rig.ts';
import { group, type Part, type Parts, pair, times } from '../../kit/Part.ts';
import { GOLD, INK } from '../../kit/palette.ts';
import { ball, box, cone, glowing, tube } from '../../kit/shapes.ts';
import type { FigureModel } from '../Model.ts';

const OLD_BONE = '#dfe4d4';
const ROBE = '#6a40b8';
const MANTLE = '#43327c';
const LINING = '#b02a5c';
const BLIGHT = '#7dff5a';
const PALE = '#dcffb0';

function paintSkull(pen: CanvasRenderingContext2D, mood: Mood): void {
  const frown = mood === 'pain' || mood === 'out' ? -24 : 4;
  for (const side of [-1, 1]) {
    fill(
      pen,
      INK,
      `M${side * 8} ${frown}L${side * 66} ${-22 - frown / 2}Q${side * 72} 26 ${side * 40} 28Q${side * 14} 28 ${side * 8} ${frown}Z`,
    );
    line(pen, '#7c8478', 5, `M${side * 70} 36Q${side * 44} 42 ${side * 38} 66`);
    if (mood === 'out') continue;
    const glow = mood === 'pain' ? 5 : 12;
    fill(pen, BLIGHT, oval(side * 38, 9, glow * 1.15, glow));
    fill(pen, '#ffffff', oval(side * 38, 9, glow / 2, glow / 2));
  }
  fill(pen, INK, 'M0 24L11 50L0 45L-11 50Z');
}

function skull(mood: Mood): Part {
  const gape = ['shout', 'pain', 'joy', 'out'].includes(mood) ? 0.38 : 0.04;
  const teeth = (y: number): Parts =>
    times(5, (tooth) =>
      box('#fffaf0', 0.14, 0.24, 0.14).at((tooth - 2) * 0.17, y, 0.78 - Math.abs(tooth - 2) * 0.06),
    );
  return group(
    paintedBall(OLD_BONE, (pen) => paintSkull(pen, mood)),
    teeth(-0.78),
    box(INK, 0.7, 0.4 + gape, 0.5).at(0, -0.9 - gape / 2, 0.35),
    group(teeth(0), ball(OLD_BONE, 0.5).size(1, 0.55, 1).at(0, -0.24, 0.35)).at(0, -1.03 - gape),
  ).size(0.92, 1.05, 1);
}

function crown(): Part {
  return group(
    tube(GOLD, 0.92, 0.86, 0.3, 10),
    times(7, (point) => {
      const height = 1.35 - Math.abs(point - 3) * 0.22;
      return group(
        cone(GOLD, 0.2, height, 4)
          .at(0, height / 2 + 0.1, 0.88)
          .turn(0.14),
      ).turn(0, (point - 3) * 0.68);
    }),
    ball(glowing(BLIGHT, 0.9), 0.22, 0).size(0.8, 1.3, 0.6).at(0, 0.12, 1.02),
  );
}

/** A crescent of gold round a soul that burns `blaze` high. */
function staff(blaze: number): Part {
  return group(
    shaft(-0.5, 0.58, OLD_BONE),
    ball(GOLD, 0.05).at(0, 0.55),
    cone(GOLD, 0.04, 0.14).at(0, -0.55).turn(Math.PI),
    pair((side) =>
      strand(
        GOLD,
        [0, 0.55, 0, 0.035],
        [side * 0.13, 0.64, 0, 0.035],
        [side * 0.15, 0.78, 0, 0.025],
        [side * 0.07, 0.92, 0, 0],
      ),
    ),
    blaze > 0 && flame(BLIGHT, PALE).size(blaze).at(0, 0.72, 0.05),
  );
}

function fingers(): Parts {
  return times(4, (finger) =>
    group(strand(OLD_BONE, [0, 0.02, 0, 0.018], [0, 0.11, 0, 0.016], [-0.03, 0.17, 0, 0])).turn(
      0,
      0,
      (finger - 1.5) * 0.45,
    ),
  );
}

/** It trails in tatters as far as the `wind` blows it. */
function skirt(wind: number): Part {
  const tatter = (index: number): Part =>
    group(
      cone(ROBE, 0.1, 0.22 + (index % 3) * 0.04, 4)
        .size(1, 1, 0.4)
        .at(0, -0.47, 0.27)
        .turn(Math.PI - 0.15),
    ).turn(0, index * 0.524);
  return group(
    lathe(ROBE, [
      [0, -0.38],
      [0.3, -0.38],
      [0.22, -0.15],
      [0.16, 0.08],
    ]),
    times(12, tatter),
    plate(
      LINING,
      [
        [-0.04, 0],
        [0.04, 0],
        [0.07, -0.45],
        [0, -0.54],
        [-0.07, -0.45],
      ],
      0.012,
    )
      .at(0, 0.06, 0.17)
      .turn(-0.33),
    star(GOLD, 0.06).at(0, -0.3, 0.32).turn(-0.33),
  )
    .turn(wind * 0.3, 0, -wind * 0.2)
    .size(1.12, 0.9, 1.05);
}

function collar(): Parts {
  const fan: Point[] = [
    [0, 0],
    [0.2, 0],
    [0.42, 0.3],
    [0.31, 0.28],
    [0.36, 0.5],
    [0.2, 0.38],
    [0, 0.36],
  ];
  return pair((side) => {
    const half = fan.map(([x, y]): Point => [side * x, y]);
    return group(plate(GOLD, half, 0.022), plate(LINING, half, 0.005).at(0, 0, 0.02))
      .at(0, 0.38, -0.17)
      .turn(-0.1, -side * 0.2);
  });
}

function pauldron(side: number): Part {
  return group(
    ball(MANTLE, 0.12).size(1.25, 0.7, 1),
    strand(OLD_BONE, [0, 0.03, 0, 0.04], [side * 0.1, 0.1, 0, 0.03], [side * 0.13, 0.21, 0, 0]),
  ).at(side * 0.25, 0.38);
}

function body({ pose, mood, wind }: Moment): Body {
  const casts = pose === 'windup' || pose === 'skill' || pose === 'cheer';
  return {
    trunk: [
      lathe(ROBE, [
        [0.15, 0.05],
        [0.21, 0.3],
        [0.17, 0.4],
        [0, 0.44],
      ]).size(1, 1, 0.85),
      times(3, (rib) =>
        box(OLD_BONE, 0.2 - rib * 0.04, 0.025, 0.04).at(0, 0.3 - rib * 0.055, 0.17 - rib * 0.008),
      ),
      ball(glowing(BLIGHT, 0.9), 0.045, 0).at(0, 0.25, 0.2),
      band(GOLD, 0.18, 0.05, 0.08),
      skirt(wind),
      cape(MANTLE, wind * 0.55, 0.85, 0.22).size(1.4, 1, 1),
      collar(),
      pair(pauldron),
    ],
    shoulders: [0.24, 0.34],
    head: [skull(mood), crown().at(0, mood === 'pain' ? 0.95 : 0.62)],
    headRadius: 0.2,
    hunch: [0.05, 0.09],
    arm: { ...arm(ROBE, ROBE, OLD_BONE, 0.06), length: 0.4, endRadius: 0.055 },
    leg: { ...leg(OLD_BONE, OLD_BONE, 0.022), length: 0.5, endRadius: 0.05 },
    nearHeld: staff(casts ? 0.14 : 0.09),
    farHeld: [
      fingers(),
      pose !== 'hurt' &&
        pose !== 'guard' &&
        pose !== 'strike' &&
        flame(BLIGHT, PALE)
          .size(casts ? 0.13 : 0.07)
          .at(0, 0.25, 0.05),
    ],
  };
}

/** A ring of runes, flat to the viewer. */
function seal(radius: number): Part {
  const arc = (from: number, count: number, reach: number): Point[] =>
    Array.from({ length: count }, (_, step) => [
      Math.sin(from + step * 0.13) * reach,
      Math.cos(from + step * 0.13) * reach,
    ]);
  return group(
    times(6, (sixth) =>
      group(
        flash(BLIGHT, [...arc(0.2, 6, 1), ...arc(0.2, 6, 0.94).toReversed()]),
        star(PALE, 0.12).at(0, 0.97),
      ).turn(0, 0, (sixth * Math.PI) / 3),
    ),
  ).size(radius);
}

/** Bones that rise from the ground at its word. */
function ward(): Parts {
  return times(4, (rib) => {
    const [x, z, height] = [0.3 + rib * 0.17, 0.3 - rib * 0.15, 0.55 + rib * 0.22];
    return [
      tendril(
        OLD_BONE,
        [x, 0, z, 0.06],
        [x + 0.14, height * 0.4, z, 0.06],
        [x + 0.12, height * 0.75, z, 0.04],
        [x - 0.02, height, z, 0],
      ),
      flame(BLIGHT, PALE)
        .size(0.1)
        .at(x + 0.02, 0.05, z + 0.1),
    ];
  });
}

function remains(): Part {
  return group(
    ball(MANTLE, 0.5).size(1.35, 0.24, 0.8).at(0, 0.04, -0.1),
    ball(ROBE, 0.36).size(1.2, 0.55, 0.9).at(0.05, 0.1),
    group(collar()).at(-0.1, -0.25).turn(-0.3, 0, 0.15),
    skull('out').size(0.2).at(-0.15, 0.42, 0.3).turn(0, 0.3, 0.35),
    crown().size(0.2).at(0.62, 0.08, 0.35).turn(0.2, 0, -0.35),
    staff(0).at(-0.05, 0.06, 0.5).turn(0, 0, 1.5),

    flame(BLIGHT, PALE).size(0.07).at(0, 0.85),
    sparkles(BLIGHT, [-0.08, 0.75, 0.04], [0.1, 1.18, 0.05]),
  );
}

const SIZE = 1.3;

const floating = person({
  size: SIZE,
  body,
  manner: {
    idle: {
      hips: [0, 1.5],
      twist: 0.35,
      headTwist: 0.4,
      headLean: 0.06,
      nearHand: [-0.75, -0.3, -0.05],
      farHand: [0.85, -0.3, 0.2],
      nearFoot: [-0.15, 0.55],
      farFoot: [0.1, 0.6],
      wind: 0.45,
    },
    windup: {
      hips: [0.05, 1.52],
      lean: -0.2,
      nearHand: [-0.7, -0.05, -0.25],
      farHand: [0.8, 0.45, 0],
      nearFoot: [0.05, 0.6],
      farFoot: [0.3, 0.65],
    },
    strike: {
      hips: [-0.4, 1.45],
      lean: 0.35,
      twist: 0.8,
      nearHand: [0.5, -0.55, 1.45, 0.7],
      farHand: [0.5, 0.5, 0.2, -0.5],
      nearFoot: [-1, 0.6],
      farFoot: [-0.8, 0.6],
      wind: 0.6,
    },
    skill: {
      hips: [0, 1.56],
      lean: -0.05,
      twist: 0.15,
      headLean: -0.1,
      headTwist: 0.25,
      nearHand: [-0.85, -0.25, -0.2],
      farHand: [0.9, 0.4, 0.1],
      nearFoot: [-0.15, 0.62],
      farFoot: [0.1, 0.66],
    },
    guard: {
      hips: [-0.45, 1.35],
      lean: -0.08,
      twist: 0.6,
      nearHand: [-0.55, -0.35, -0.1],
      farHand: [0.95, 0.15, 0.1, 0.5],
      nearFoot: [-0.55, 0.4],
      farFoot: [-0.35, 0.45],
      wind: 0.5,
    },
    hurt: {
      hips: [0.3, 1.35],
      lean: -0.4,
      nearHand: [-0.55, -0.45, -0.35],
      nearFoot: [0.55, 0.45],
      farFoot: [0.8, 0.6],
    },
    cheer: {
      hips: [0, 1.55],
      lean: -0.12,
      headLean: -0.3,
      nearHand: [-0.7, -0.05, -0.25],
      farHand: [0.7, 0.75, 0],
      nearFoot: [-0.1, 0.6],
      farFoot: [0.2, 0.65],
      mood: 'shout',
    },
  },
  props: {
    strike: () => [
      burst(BLIGHT, 0.25).at(0.82, 1, 0.6),
      swoosh(BLIGHT, 0.9, 0.16, 0.7).at(0, 0.85, 0.6).turn(0, 0, -1.35),
    ],
    skill: () => [
      seal(0.88).at(0, 0.82, -0.6),
      [-0.7, 0.7].map((x) => flame(BLIGHT, PALE).size(0.12).at(x, 0.12, 0.3)),
    ],
    guard: ward,
  },
});

export const model: FigureModel = {
  face: { height: 1.88, span: 0.95, across: 0.05 },
  stageOnly: true,
  build: (pose, color) => (pose === 'down' ? remains().size(SIZE) : floating(pose, color)),
};
