import { roundShield, strapped, sword } from '../../kit/figure/arms.ts';
import { arm, cape, leg } from '../../kit/figure/clothes.ts';
import { burst, sparkles, swoosh } from '../../kit/figure/effects.ts';
import { fill, line, oval, paintedBall } from '../../kit/figure/face.ts';
import { lathe } from '../../kit/figure/forms.ts';
import type { Mood } from '../../kit/figure/moods.ts';
import { type Moment, person } from '../../kit/figure/person.ts';
import type { Body } from '../../kit/figure/rig.ts';
import { group, type Part, type Parts, pair, times } from '../../kit/Part.ts';
import { BONE, INK } from '../../kit/palette.ts';
import { ball, box, cone, glowing, ring, tube } from '../../kit/shapes.ts';
import type { FigureModel } from '../Model.ts';

const SOUL = '#5effc8';
const SHROUD = '#7343a0';
const RUST = '#b0703f';
const IRON = '#7c8698';

/** How far each socket is shut at the nose, and how far the jaw drops. */
const GRIMACES: Partial<Record<Mood, readonly [frown: number, gape: number]>> = {
  shout: [22, 0.35],
  pain: [-14, 0.4],

  out: [-6, 0.15],
};

function skull(mood: Mood): Part {
  const [frown, gape] = GRIMACES[mood] ?? [16, 0];
  const paint = (pen: CanvasRenderingContext2D): void => {
    for (const side of [-1, 1]) {
      fill(
        pen,
        INK,
        `M${side * 11} ${frown - 18}L${side * 58} ${-14 - frown / 3}Q${side * 72} 34 ${side * 38} 34Q${side * 10} 34 ${side * 11} ${frown - 18}Z`,
      );
      if (mood === 'out') continue;
      const glow = mood === 'pain' ? 4 : 11;
      fill(pen, SOUL, oval(side * 36 + 3, 12, glow, glow * 1.1));
      fill(pen, '#ffffff', oval(side * 36 + 3, 12, glow / 2.4, glow / 2.2));
    }
    fill(pen, INK, 'M0 30L10 50L0 46L-10 50Z');
    line(pen, '#6f6553', 3, 'M-34 -85L-26 -62L-38 -50L-30 -34');
  };
  const teeth = (y: number): Parts =>
    times(5, (tooth) =>
      box('#fffaf0', 0.17, 0.22, 0.14).at((tooth - 2) * 0.2, y, 0.8 - Math.abs(tooth - 2) * 0.07),
    );
  return group(
    paintedBall(BONE, paint),
    teeth(-0.74),
    box(INK, 0.8, 0.4 + gape, 0.5).at(0, -0.85 - gape / 2, 0.35),
    group(ball(BONE, 0.6).size(1.05, 0.36, 1).at(0, -0.16, 0.3), teeth(0)).at(0, -1 - gape, -0.03),
  );
}

function crown(): Part {
  return group(
    tube('#b8963e', 0.62, 0.56, 0.22, 8),
    times(6, (point) => group(cone('#b8963e', 0.17, 0.45, 4).at(0, 0.3, 0.52)).turn(0, point * 1.05)),
  );
}

function ribs(): Parts {
  return [
    tube(BONE, 0.03, 0.03, 0.5).at(0, 0.24, -0.05),
    [0.17, 0.165, 0.125].map((radius, rib) =>
      ring(BONE, radius, 0.026)
        .turn(1.75)
        .size(1, 0.8, 1)
        .at(0, 0.33 - rib * 0.085),
    ),
    ball(glowing(SOUL, 0.8), 0.07).at(0, 0.25),
    pair((side) =>
      ball(BONE, 0.08)
        .size(1.1, 0.8, 0.8)
        .at(side * 0.07, 0.03),
    ),
  ];
}

function blade(): Part {
  return sword(0.62, glowing('#a9c4c4', 0.15), RUST);
}

/** The life that it drains, whirling into its hand. */
function vortex(): Part {
  return group(
    times(4, (wisp) => group(swoosh(SOUL, 0.24, 0.13, 2.4).at(0, -0.18)).turn(0, 0, (wisp * Math.PI) / 2)),
    burst(SOUL, 0.13),
  );
}

function body({ pose, mood, wind }: Moment): Body {
  return {
    trunk: [
      ribs(),
      cape(SHROUD, wind, 0.62, 0.2),
      lathe(SHROUD, [
        [0.23, 0.35],
        [0.17, 0.42],
        [0, 0.45],
      ]),
    ],
    shoulders: [0.21, 0.34],
    head: [
      skull(mood),
      crown()
        .at(0.2, mood === 'pain' ? 1.35 : 0.88)
        .turn(0, 0, -0.25),
    ],
    headRadius: 0.27,
    hunch: [0.03, 0.08],
    arm: { ...arm(BONE, BONE, BONE, 0.028), length: 0.4, endRadius: 0.06 },
    leg: { ...leg(BONE, BONE, 0.032), length: 0.44, endRadius: 0.08 },
    nearHeld: [blade(), pose === 'strike' && swoosh(SOUL, 0.75)],
    farHeld: pose === 'skill' ? vortex().at(0.22, 0.02, -0.1) : strapped(roundShield(SHROUD, IRON, 0.22)),
  };
}

function bone(): Part {
  return group(
    tube(BONE, 0.028, 0.028, 0.34),
    pair((end) => pair((side) => ball(BONE, 0.04).at(side * 0.025, end * 0.17))),
  );
}

function heap(): Part {
  return group(
    ball(SHROUD, 0.45).size(1.2, 0.22, 0.8).at(0, 0.03, -0.1),
    group(ribs()).at(0.1, 0.12).turn(0, 0, -1.2),
    times(6, (each) =>
      bone()
        .at(each * 0.2 - 0.5, 0.07 + (each % 2) * 0.03, 0.22 + (each % 3) * 0.07)
        .turn(0.5, 0, 1.2 + (each % 3) * 0.4),
    ),
    skull('out').size(0.25).at(-0.2, 0.38, 0.1).turn(0, 0.25, 0.3),
    crown().size(0.25).at(-0.75, 0.06, 0.2).turn(0.2, 0, 0.3),
    blade().at(0.62, 0.68, -0.15).turn(0, 0, 2.85),
  );
}

const SIZE = 1.1;

const standing = person({
  size: SIZE,
  body,
  manner: {
    idle: { lean: 0.1, headLean: 0.1, hips: [-0.05, 0.88], farHand: [0.45, -0.5, 0, 0.6] },
    strike: { hips: [-0.3, 0.72], nearHand: [0.75, -0.45, 1.75] },
    cheer: { mood: 'shout' },
    skill: {
      hips: [-0.45, 1.2],
      lean: -0.15,
      twist: 0.4,
      headLean: -0.15,
      nearHand: [-0.7, -0.4, -2.6],
      farHand: [1.05, 0.15, 0],
      nearFoot: [-0.85, 0.3],
      farFoot: [-0.3, 0.35],
    },
  },
  props: { skill: () => sparkles(SOUL, [0.95, 1.45, 0.1], [1.12, 0.95, 0.08], [0.9, 0.5, 0.06]) },
});

export const model: FigureModel = {
  face: { height: 1.22, span: 0.9, across: 0.1 },
  build: (pose, color) => (pose === 'down' ? heap().size(SIZE) : standing(pose, color)),
};
