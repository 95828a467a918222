import type { Pose } from '../../frames.ts';
import { spear } from '../../kit/figure/arms.ts';
import { arm, leg, nose, tunic } from '../../kit/figure/clothes.ts';
import { burst } from '../../kit/figure/effects.ts';
import { type Features, face } from '../../kit/figure/face.ts';
import { type Knot, type Point, shell, strand } from '../../kit/figure/forms.ts';
import type { Moment } from '../../kit/figure/person.ts';
import { type Body, rig } from '../../kit/figure/rig.ts';
import { type Hand, type Manner, type Stance, stanceOf } from '../../kit/figure/stances.ts';
import { type Breed, gaitOf, steed } from '../../kit/figure/steed.ts';
import { plankWheel } from '../../kit/figure/wheels.ts';
import { group, type Part, type Parts, pair, times } from '../../kit/Part.ts';
import { GOLD, LEATHER, WOOD } from '../../kit/palette.ts';
import { ball, box, cone, dome, glowing, sheet, tube } from '../../kit/shapes.ts';
import type { FigureModel } from '../Model.ts';

const HELM = glowing(GOLD, 0.15);
const FLEECE = '#fbf3dc';
const BEARD = '#2e2230';
const OLIVE = '#dba06c';

const ONAGER: Breed = { coat: '#b4b0bd', mane: '#3d3648', muzzle: FLEECE, earLength: 0.36, tailWidth: 0.04 };
const FEATURES: Features = {
  skin: OLIVE,
  iris: '#2b4fa8',
  brows: [BEARD, 12],
  eyeSize: 1.15,
  mouthSize: 0.8,
};

const FOOTING: Partial<Stance> = { hips: [0, 0.95], nearFoot: [-0.2, 0], farFoot: [0.2, 0] };
const RAIL: Hand = [0.6, -0.4, 0];

const MANNER: Manner = {
  idle: { nearHand: [-0.7, -0.1, -0.2], farHand: RAIL },
  stepLeft: { nearHand: [-0.8, 0, -0.2], farHand: RAIL },
  stepRight: { nearHand: [-0.8, -0.1, -0.25], farHand: RAIL },
  windup: { lean: -0.15, nearHand: [-0.6, 0.6, 0.05], farHand: RAIL },
  strike: { lean: 0.35, nearHand: [1.2, -0.1, 1.55, 0.8], farHand: RAIL },
  hurt: { lean: -0.25, headLean: -0.3, nearHand: [-0.6, 0, -0.05] },
};

const WHEEL_TURNS: Partial<Record<Pose, number>> = {
  stepLeft: 0.6,
  stepRight: 1.3,
  windup: -0.4,
  strike: 0.9,
};

/** Square, and curled in rows. */
function beard(): Parts {
  return times(5, (lock) =>
    times(3, (curl) =>
      ball(BEARD, 0.22).at(
        (lock - 2) * 0.27,
        -0.8 + Math.abs(lock - 2) * 0.12 - curl * 0.26,
        0.85 - Math.abs(lock - 2) * 0.08,
      ),
    ),
  );
}

function body({ pose, color, mood }: Moment): Body {
  return {
    trunk: [tunic(color, 0.2, 0.23), pair((side) => dome(FLEECE, 0.12).at(side * 0.24, 0.33))],
    shoulders: [0.24, 0.32],
    head: [
      face(FEATURES, mood),
      nose(OLIVE, 0.19),
      shell(BEARD, 1.07, 1.15),
      beard(),
      group(
        dome(HELM, 1.08).size(1, 1.1, 1),
        tube(color, 1.13, 1.17, 0.3, 10),
        cone(HELM, 0.25, 0.45).at(0, 1.3),
      )
        .at(0, 0.52, -0.1)
        .turn(-0.25),
    ],
    headRadius: 0.29,
    arm: arm(OLIVE, OLIVE, OLIVE),
    leg: leg(color, LEATHER),
    nearHeld: [spear(-0.35, 0.85), pose === 'strike' && burst(GOLD, 0.16).at(0, 0.88, -0.1)],
  };
}

/** Its origin is the back axle. The high front is a shield for the driver. */
function cart(color: string, turn: number): Part {
  const side: Point[] = [
    [-0.16, 0],
    [0.62, 0],
    [0.68, 0.62],
    [0.5, 0.62],
    [0.42, 0.4],
    [-0.18, 0.4],
  ];
  return group(
    box(WOOD, 0.78, 0.08, 0.44).at(0.23, 0.04),
    box(color, 0.05, 0.6, 0.44).at(0.63, 0.32).turn(0, 0, -0.1),
    pair((flank) => [
      sheet(color, side, 0.04).at(0, 0, flank * 0.22),
      strand(GOLD, ...side.slice(1).map(([x, y]): Knot => [x, y, flank * 0.23, 0.028]), [
        -0.16,
        0,
        flank * 0.23,
        0.028,
      ]),
      times(4, (stud) => ball(FLEECE, 0.03).at(-0.06 + stud * 0.18, 0.29, flank * 0.245)),
      times(2, (axle) => plankWheel(0.21, turn + axle).at(axle * 0.46, 0, flank * 0.29)),
    ]),
    strand(WOOD, [0.6, 0.1, 0, 0.03], [1.1, 0.25, 0, 0.03]),
  );
}

function build(pose: Pose, color: string): Part {
  const stance = { ...stanceOf(pose, MANNER), ...FOOTING };
  const gait = gaitOf(pose);
  const driver = rig(body({ ...stance, pose, color }), stance)
    .size(0.78)
    .at(0.17, 0.14);
  return group(
    group(cart(color, WHEEL_TURNS[pose] ?? 0), group(driver))
      .at(-0.68, 0.21)
      .turn(0, 0, Math.max(0, gait.rear) * 0.3),
    steed(ONAGER, gait, color).size(0.74).at(0.38, 0, 0.2),
  ).turn(0, -0.25);
}

export const model: FigureModel = { face: { height: 1.1, span: 0.92, across: -0.5 }, build };
