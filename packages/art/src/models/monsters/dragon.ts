import type { PiecePose, StagePose } from '../../frames.ts';
import { along } from '../../kit/along.ts';
import { plate } from '../../kit/figure/arms.ts';
import { creature } from '../../kit/figure/creature.ts';
import { burst, flash, sparkles, swoosh } from '../../kit/figure/effects.ts';
import { type Knot, type Point, strand, tendril } from '../../kit/figure/forms.ts';
import { group, type Part, type Parts, times } from '../../kit/Part.ts';
import { ball, cone, glowing, type Paint } from '../../kit/shapes.ts';
import type { FigureModel } from '../Model.ts';
import { DARK_SCALES, HEAT, HORN, SCALES, SPIKE } from './dragon/colors.ts';
import { head } from './dragon/head.ts';
import { type DragonStance, IDLE, MANNER, STEPS } from './dragon/stances.ts';
import { wing } from './dragon/wing.ts';

const BELLY = glowing('#f2b24e', 0.15);

function spike(length: number): Part {
  return cone(SPIKE, length * 0.42, length, 4)
    .size(1, 1, 0.5)
    .at(-0.1, 0.85 + length * 0.35)
    .turn(0, 0, 0.4);
}

function stripe(width: number): Part {
  return ball(DARK_SCALES, 0.9).size(width, 1, 1).at(0, 0.2, 0.08);
}

/** From the tip of the tail to the head. The fire shows through its belly when it draws breath. */
function trunk({ tail, hips, chest, neck, head, eye }: DragonStance): Parts {
  const tip: Knot[] = [
    [...tail[0], 0, 0.04],
    [...tail[1], 0, 0.09],
    [...tail[2], 0, 0.16],
    [...hips, 0, 0.35],
  ];
  const barrel: Knot[] = [
    [...hips, 0, 0.37],
    [...chest, 0, 0.36],
  ];
  const throat: Knot[] = [
    [...chest, 0, 0.34],
    [...neck, 0, 0.2],
    [...head, 0, 0.17],
  ];
  const belly: Paint = eye === 'blaze' ? HEAT : BELLY;
  const scute = (length: number): Part => ball(belly, 0.8).size(length, 1, 1).at(0, -0.3, 0.2);
  const [[x, y], [fromX, fromY]] = tail;
  return [
    tendril(SCALES, ...tip),
    tendril(SCALES, ...barrel),
    tendril(SCALES, ...throat),
    ball(SCALES, 0.37).at(...hips),
    ball(SCALES, 0.36).at(...chest),
    along(tip, 7, (index) => index > 0 && [spike(1.5 - index * 0.14), stripe(0.3)]),
    along(barrel, 4, () => [scute(0.6), spike(0.55), stripe(0.14)]),
    along(throat, 8, (index) => [scute(0.6), spike(0.6 + index * 0.06), index % 2 === 1 && stripe(0.22)]),
    plate(
      SPIKE,
      [
        [0, -0.02],
        [0.1, -0.06],
        [0.07, 0.08],
        [0, 0.22],
        [-0.07, 0.08],
        [-0.1, -0.06],
      ],
      0.02,
    )
      .at(x, y)
      .turn(0, 0, Math.atan2(fromX - x, y - fromY)),
  ];
}

function talons(spread: number): Parts {
  return times(3, (talon) =>
    group(strand(HORN, [0.05, 0, 0, 0.045], [0.16, 0.01, 0, 0.035], [0.25, -0.07, 0, 0])).turn(
      0,
      -0.4 + (talon - 1) * (0.7 - spread),
      (talon - 1) * spread,
    ),
  );
}

function hindLeg(paint: string, [x, y]: Point, foot: number): Part {
  return group(
    ball(paint, 0.27)
      .size(1.1, 1.05, 0.65)
      .at(x, y - 0.04),

    strand(paint, [x + 0.1, y - 0.08, 0, 0.17], [foot - 0.08, 0.14, 0, 0.1], [foot + 0.05, 0.08, 0, 0.1]),
    group(ball(paint, 0.14).size(1.2, 0.7, 1), group(talons(0)).at(0.04, 0)).at(foot + 0.06, 0.08),
  );
}

function foreLeg(paint: string, [x, y]: Point, [toX, toY]: Point): Part {
  const elbow: Point = [(x + toX) / 2 - 0.06, Math.max(0.1, (y + toY) / 2 - 0.13)];
  return group(
    ball(paint, 0.15).at(x, y),
    strand(paint, [x, y, 0, 0.13], [...elbow, 0.03, 0.085], [toX, toY, 0.05, 0.075]),
    cone(HORN, 0.05, 0.18, 4)
      .at(elbow[0] - 0.07, elbow[1] - 0.06)
      .turn(0, 0, 2.2),
    group(ball(paint, 0.1), talons(0.6)).at(toX, toY, 0.05),
  );
}

/** A jet of fire 1 long toward +x, in layers that grow hotter toward the middle. */
function breath(): Part {
  const edge: Point[] = [
    [0.2, 0.07],
    [0.36, 0.16],
    [0.34, 0.11],
    [0.58, 0.28],
    [0.55, 0.2],
    [0.7, 0.27],
    [0.86, 0.36],
    [0.8, 0.23],
    [0.92, 0.21],
    [1, 0.14],
    [0.9, 0.09],
  ];
  const jet: Point[] = [
    [0, 0.025],
    ...edge,
    [1.04, -0.02],
    ...edge.map(([x, y]): Point => [x * 0.94, -y * 0.9]).toReversed(),
    [0, -0.025],
  ];
  return group(
    ['#e8341c', '#ff8a1c', '#ffd94a', '#fffbe0'].map((color, layer) =>
      flash(color, jet)
        .size(1 - layer * 0.13, 1 - layer * 0.23, 1)
        .at(0, 0, layer * 0.01),
    ),
  );
}

const EFFECTS: Partial<Record<StagePose, () => Parts>> = {
  windup: () => [
    burst('#ffb02e', 0.15).at(0.46, 1.8, 0.6),
    sparkles('#ffd94a', [0.72, 2.05, 0.07], [0.8, 1.75, 0.09], [0.58, 2.3, 0.05]),
  ],
  strike: () =>
    times(3, (claw) =>
      swoosh('#ffb02e', 0.42 + claw * 0.13, 0.09, 1.3)
        .at(0.68, 0.55, 0.7)
        .turn(0, 0, -2.2),
    ),
  skill: () => [
    breath().size(1.62, 1.9, 1).at(-0.17, 1.66, 0.5).turn(0, 0, -0.5),
    sparkles('#ffd94a', [0.55, 0.55, 0.07], [1.2, 0.3, 0.08]),
  ],
  cheer: () => breath().size(0.95, 0.9, 1).at(0.4, 1.96, 0.5).turn(0, 0, 0.3),
};

function body(stance: DragonStance, headSize = 0.27): Part {
  const { hips, chest, feet } = stance;
  const [x, y] = chest;
  // The camera looks down, so what is nearer is drawn lower. This puts a flat part back where its stance says.
  const atDepth = (z: number, part: Part): Part => part.at(0, z * 0.2, z);
  const nearDepth = stance.cloaked ? 0.55 : -0.12;
  return group(
    atDepth(-0.55, wing([x + 0.1, y + 0.15], stance.farWing, ['#c8502e', '#a83a30'])),
    atDepth(nearDepth, wing([x - 0.22, y + 0.18], stance.nearWing, ['#f5943a', '#e06a2e'])),
    trunk(stance),
    hindLeg(DARK_SCALES, [hips[0] + 0.42, hips[1]], feet + 0.3).at(0, 0, -0.2),
    hindLeg(SCALES, [hips[0] - 0.06, hips[1]], feet - 0.3).at(0, 0.03, 0.3),
    foreLeg(DARK_SCALES, [x + 0.2, y], stance.farClaw).at(0, 0, -0.15),
    foreLeg(SCALES, [x - 0.1, y + 0.02], stance.nearClaw).at(0, 0.04, 0.33),
    group(head(stance).turn(0, -0.35))
      .size(headSize)
      .at(...stance.head, 0.1)
      .turn(0, 0, stance.pitch),
  );
}

/** On the map it attacks with fire, and its head is larger so that its face can be read. */
function buildPiece(pose: PiecePose): Part {
  const { windup, skill, hurt } = MANNER;
  const stance = { idle: {}, ...STEPS, windup, strike: skill, hurt }[pose];
  return group(
    body({ ...IDLE, ...stance }, 0.33),
    pose === 'windup' && EFFECTS.windup?.(),
    pose === 'strike' && breath().size(1.9, 2.1, 1).at(-0.13, 1.68, 0.5).turn(0, 0, -0.5),
  );
}

export const model: FigureModel = {
  face: { height: 1.8, span: 1.2, across: 0.48 },
  pieceSize: 0.7,
  pieceQuality: 0.52,
  buildPiece,
  build: creature({ size: 1, idle: IDLE, manner: MANNER, body, props: EFFECTS }),
};
