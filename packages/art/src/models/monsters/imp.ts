import { plate, shaft } from '../../kit/figure/arms.ts';
import { arm, leg } from '../../kit/figure/clothes.ts';
import { burst, faded, flame, smoke, sparkles } from '../../kit/figure/effects.ts';
import { type Features, face } from '../../kit/figure/face.ts';
import { type Point, strand, tendril } from '../../kit/figure/forms.ts';
import { type Moment, person } from '../../kit/figure/person.ts';
import type { Body } from '../../kit/figure/rig.ts';
import { group, type Part, type Parts, pair, times } from '../../kit/Part.ts';
import { BONE, GOLD } from '../../kit/palette.ts';
import { ball, cone, glowing, sheet } from '../../kit/shapes.ts';
import type { FigureModel } from '../Model.ts';

const HIDE = '#f5503c';
const SOOT = '#5c3563';
const FIRE = '#ff8a2a';
const SPARK = '#ffe14d';

const FEATURES: Features = {
  skin: HIDE,
  iris: '#28c9b0',
  whites: '#fff7c2',
  brows: [SOOT, 8],
  eyeSize: 1.2,
  mouthSize: 1.05,
  fangs: true,
};

/** It spreads to +x. */
function wing(): Part {
  const wrist: Point = [0.3, 0.34];
  const tips: Point[] = [
    [0.74, 0.36],
    [0.64, 0.03],
    [0.38, -0.14],
  ];
  const skin: Point[] = [
    [0, 0],
    wrist,
    [0.74, 0.36],
    [0.58, 0.22],
    [0.64, 0.03],
    [0.44, 0.05],
    [0.38, -0.14],
    [0.22, -0.02],
    [0, -0.1],
  ];
  return group(
    sheet(glowing('#9a4fc4', 0.35), skin, 0.015),
    strand(HIDE, [0, 0, 0, 0.035], [...wrist, 0, 0.032], [0.29, 0.44, 0, 0]),
    tips.map((tip) => strand(HIDE, [...wrist, 0, 0.028], [...tip, 0, 0.012])),
  );
}

function fork(): Part {
  const prong = glowing(GOLD, 0.3);
  return group(
    shaft(-0.35, 0.5, '#8d93a8'),
    pair((side) =>
      tendril(prong, [0, 0.44, 0, 0.03], [side * 0.11, 0.49, 0, 0.028], [side * 0.13, 0.64, 0, 0.022]),
    ),
    shaft(0.44, 0.68, prong),
    times(3, (tine) => cone(prong, 0.05, 0.14, 4).at((tine - 1) * 0.13, tine === 1 ? 0.74 : 0.68)),
  );
}

function tail(): Part {
  return group(
    tendril(
      HIDE,
      [0, 0.04, -0.08, 0.04],
      [-0.12, -0.2, -0.2, 0.032],
      [-0.34, -0.3, -0.2, 0.028],
      [-0.48, -0.18, -0.2, 0.02],
    ),
    plate(
      glowing(SPARK, 0.2),
      [
        [-0.06, 0],
        [0.06, 0],
        [0, 0.12],
      ],
      0.02,
    )
      .at(-0.48, -0.18, -0.2)
      .turn(0, 0, 0.6),
  );
}

function head({ mood }: Moment): Parts {
  return [
    face(FEATURES, mood),
    cone(HIDE, 0.13, 0.45, 5).turn(1.6).at(0, -0.2, 1.1),
    tendril(SOOT, [0, -0.8, 0.45, 0.22], [0, -1.15, 0.65, 0.14], [0.15, -1.3, 0.95, 0]),
    pair((side) => [
      tendril(
        BONE,
        [side * 0.5, 0.65, 0.2, 0.26],
        [side * 0.88, 1.1, 0.2, 0.2],
        [side * 0.85, 1.55, 0.2, 0.11],
        [side * 0.55, 1.9, 0.2, 0],
      ),
      cone(HIDE, 0.22, 0.6, 4)
        .at(side * 1.15, 0)
        .turn(0, 0, -side * 1.25),
    ]),
    mood !== 'out' && flame(FIRE, SPARK).size(0.36).at(0, 1.12, 0.1).turn(0, -0.4),
  ];
}

function body(moment: Moment): Body {
  const { pose, wind, twist } = moment;
  // Its wings beat down as the wind rises, and stay broad to the viewer however it twists.
  const wings = pair((side) =>
    group(wing().turn(0, 0, 0.35 - wind * 0.9))
      .at(side * 0.08, 0.26)
      .turn(0, side < 0 ? Math.PI : 0),
  );
  return {
    trunk: [
      ball(HIDE, 0.17).size(1, 1.25, 0.9).at(0, 0.17),
      ball('#ffc27a', 0.12).at(0, 0.13, 0.07),
      ball(SOOT, 0.15).size(1.1, 0.7, 1),
      group(group(wings).at(0, 0, -0.22), tail().turn(0, 0, pose === 'down' ? -1.1 : 0)).turn(
        0,
        -twist * 0.8,
      ),
    ],
    shoulders: [0.15, 0.27],
    head: head(moment),
    headRadius: 0.26,
    arm: { ...arm(HIDE, HIDE, HIDE, 0.036), length: 0.34 },
    leg: { ...leg(SOOT, HIDE, 0.042), length: 0.32, end: SOOT },
    nearHeld: [fork(), pose === 'strike' && burst(FIRE, 0.2).at(0, 0.78, -0.1)],
    farHeld: pose === 'skill' && flame(FIRE, SPARK).size(0.22).at(0.05, 0.22, 0.1),
  };
}

const flying = person({
  size: 1.05,
  body,
  manner: {
    idle: {
      hips: [0, 1.85],
      lean: 0.15,
      headLean: -0.1,
      nearHand: [-0.95, -0.35, -0.3, 0.6],
      farHand: [0.85, -0.3, 0],
      nearFoot: [-0.45, 0.95],
      farFoot: [0.3, 1.15],
      mood: 'leer',
    },
    windup: {
      hips: [-0.2, 2.3],
      lean: -0.3,
      nearHand: [-1.25, -0.1, 1.9, 0.9],
      nearFoot: [-0.1, 1.4],
      farFoot: [0.6, 1.8],
      wind: 0,
    },
    strike: {
      hips: [-0.9, 2],
      lean: 0.75,
      twist: 0.8,
      nearHand: [0.9, -0.75, 1.75, 0.7],
      farHand: 0.2,
      nearFoot: [-1.9, 1.8],
      farFoot: [-1.5, 1.3],
      wind: 0.3,
    },
    skill: {
      hips: [0.9, 3.1],
      lean: -0.2,
      nearHand: [-0.7, -0.1, -0.45, 0.8],
      farHand: [1.1, 0.1, 0],
      nearFoot: [0.6, 2.2],
      farFoot: [1.5, 2.5],
      wind: 0.7,
      mood: 'leer',
    },
    guard: {
      hips: [-0.5, 1.6],
      lean: -0.1,
      twist: 0.5,
      nearHand: [1.2, -0.6, 0.7, 1],
      farHand: 0.22,
      nearFoot: [-0.4, 0.9],
      farFoot: [0.15, 1.1],
      wind: 1,
    },
    hurt: {
      hips: [0.4, 1.7],
      lean: -0.6,
      nearHand: [-0.6, -0.6, -1.3],
      nearFoot: [0.9, 0.9],
      farFoot: [1.4, 1.5],
      wind: 0.9,
    },
    down: {
      hips: [0.6, 0.45],
      lean: -0.5,
      twist: 0.3,
      headLean: -0.7,
      nearHand: [0.2, -0.8, 1.55, 0.7],
      farHand: [0.6, -0.7, 0],
      nearFoot: [1.3, 0.05],
      farFoot: [1.6, 0.3],
      wind: 0.6,
    },
    cheer: {
      hips: [0, 2.7],
      nearHand: [-1, 0.4, -0.3],
      farHand: [1, 0.4, 0],
      nearFoot: [-0.7, 2],
      farFoot: [0.6, 2.1],
      wind: 0.5,
    },
  },
  props: {
    down: () => smoke().size(0.09).at(-0.35, 1.05),
    cheer: () => sparkles(SPARK, [0.75, 1.85, 0.12], [0.9, 0.7, 0.08], [-0.8, 0.6, 0.09]),
  },
});

export const model: FigureModel = {
  stageOnly: true,
  face: { height: 1.25, span: 0.95, across: 0.05 },
  // When it darts, it leaves its shape behind.
  build: (pose, color) =>
    group(flying(pose, color), pose === 'skill' && faded(0.4, flying('idle', color)).at(-0.55, -0.42, -1)),
};
