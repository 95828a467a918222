import type { Pose } from '../../frames.ts';
import { group, type Part, type Parts, pair } from '../Part.ts';
import { INK } from '../palette.ts';
import { ball, cone, type Paint, tube } from '../shapes.ts';
import { eyeball } from './face.ts';
import { strand, tendril } from './forms.ts';
import type { Mood } from './moods.ts';

/** A horse or an ass. */
export interface Breed {
  readonly coat: string;
  readonly mane: Paint;
  readonly muzzle: Paint;
  readonly earLength: number;
  readonly tailWidth: number;
}

/** How far a leg swings forward, and its knee folds back, in radians. */
type Step = readonly [swing: number, fold: number];

export interface Gait {
  /** How far it rears on its hind hooves. */
  readonly rear: number;
  /** How far its head is thrown up. */
  readonly toss: number;
  readonly fore: readonly [near: Step, far: Step];
  readonly hind: readonly [near: number, far: number];
  readonly mood: Mood;
}

const STRAIGHT: Step = [0, 0];
const RAISED: Step = [1.2, 1.6];

const HALT: Gait = { rear: 0, toss: 0, fore: [STRAIGHT, RAISED], hind: [-0.15, 0.2], mood: 'calm' };
const GAITS: Partial<Record<Pose, Gait>> = {
  stepLeft: { rear: 0.1, toss: 0.05, fore: [RAISED, [0.7, 0.3]], hind: [-0.7, -0.3], mood: 'calm' },
  stepRight: { rear: -0.04, toss: -0.1, fore: [[-0.4, 0.4], STRAIGHT], hind: [0.5, 0.1], mood: 'calm' },
  windup: { rear: 0.32, toss: -0.1, fore: [RAISED, [1.4, 0.9]], hind: [-0.4, 0], mood: 'fierce' },
  strike: { rear: -0.05, toss: -0.4, fore: [[0.9, 0.2], RAISED], hind: [-1, -0.6], mood: 'fierce' },
  hurt: { rear: 0.22, toss: 0.4, fore: [[0.6, 0], RAISED], hind: [0.3, -0.1], mood: 'pain' },
};

export function gaitOf(pose: Pose): Gait {
  return GAITS[pose] ?? HALT;
}

const HIND_HOOF = -0.26;

function legOf(coat: Paint, sock: Paint, [swing, fold]: Step): Part {
  const shin = group(
    ball(coat, 0.058),
    tube(sock, 0.052, 0.062, 0.14).at(0, -0.08),
    tube(INK, 0.064, 0.075, 0.06).at(0, -0.17),
  );
  return group(tube(coat, 0.1, 0.056, 0.22).at(0, -0.1), shin.at(0, -0.2).turn(0, 0, -fold)).turn(
    0,
    0,
    swing,
  );
}

/** It faces +z. */
function headOf({ coat, mane, muzzle, earLength }: Breed, mood: Mood, harness: Paint): Part {
  return group(
    ball(coat, 0.17),
    strand(coat, [0, 0, 0, 0.155], [0, -0.09, 0.22, 0.11]),
    ball(muzzle, 0.128).at(0, -0.1, 0.25),
    strand(harness, [0, -0.052, 0.125, 0.143], [0, -0.07, 0.168, 0.138]),
    strand(mane, [0, 0.14, -0.06, 0.07], [0, 0.18, 0.06, 0.06], [0, 0.1, 0.19, 0]),
    pair((side) => [
      ball(INK, 0.022).at(side * 0.075, -0.06, 0.345),
      eyeball({ skin: coat, iris: INK }, mood, side)
        .size(0.085)
        .at(side * 0.1, 0.04, 0.05)
        .turn(0, side * 1.05),
      group(cone(coat, 0.06, earLength, 5).at(0, earLength / 2))
        .at(side * 0.09, 0.12, -0.04)
        .turn(-0.25, 0, -side * 0.3),
    ]),
  );
}

/** It stands on the origin facing +x, with its back 0.68 high. Its `load` rears with it. */
export function steed(breed: Breed, gait: Gait, harness: Paint, load?: Parts): Part {
  const { coat, mane, muzzle, tailWidth } = breed;
  const neck = group(
    strand(coat, [0, 0, 0, 0.18], [0.15, 0.32, 0, 0.125]),
    tendril(
      mane,
      [-0.16, 0.06, 0, 0.03],
      [-0.07, 0.26, 0, 0.085],
      [0.04, 0.44, 0, 0.085],
      [0.17, 0.5, 0, 0.03],
    ),
    strand(harness, [0.025, 0.05, 0, 0.19], [0.055, 0.12, 0, 0.175]),
    group(headOf(breed, gait.mood, harness).turn(0, 1.25))
      .at(0.2, 0.35, 0.02)
      .turn(0, 0, gait.toss - 0.2),
  );
  const whole = group(
    strand(coat, [-0.22, 0.48, 0, 0.2], [0.2, 0.48, 0, 0.2]),
    pair((end) => ball(coat, 0.21).at(end * 0.22, 0.48)),
    gait.fore.map((step, far) => legOf(coat, muzzle, step).at(0.25, 0.4, far ? -0.1 : 0.11)),
    gait.hind.map((swing, far) => legOf(coat, muzzle, [swing, 0]).at(HIND_HOOF, 0.4, far ? -0.1 : 0.11)),
    neck.at(0.27, 0.54).turn(0, 0, gait.toss * 0.6),
    tendril(
      mane,
      [-0.38, 0.58, 0, 0.03],
      [-0.51, 0.6, 0, tailWidth * 0.8],
      [-0.58, 0.42, 0, tailWidth],
      [-0.65, 0.24, 0, 0],
    ),
    load,
  );
  return group(group(whole.at(-HIND_HOOF, 0)).at(HIND_HOOF, 0).turn(0, 0, gait.rear));
}
