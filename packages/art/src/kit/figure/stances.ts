import type { Pose } from '../../frames.ts';
import type { Point } from './forms.ts';
import type { Mood } from './moods.ts';

// A stance is written as the viewer sees it: x runs right, toward the foe, and y up. Angles are radians, clockwise.

/** From the shoulder, in arm lengths. What it holds points `aim` from straight up. `z` is toward the viewer. */
export type Hand = readonly [x: number, y: number, aim: number, z?: number];

export interface Stance {
  /** From the origin, in leg lengths, as are the feet. */
  readonly hips: Point;
  readonly lean: number;
  /** Of the chest: at 0 it faces the viewer, and at π/2 the foe. */
  readonly twist: number;
  readonly headLean: number;
  readonly headTwist: number;
  /** The near hand has the weapon. */
  readonly nearHand: Hand;
  /** A number puts it on the weapon too, that far up from the near hand. */
  readonly farHand: Hand | number;
  readonly nearFoot: Point;
  readonly farFoot: Point;
  /** How far a cape streams out, from 0 to 1. */
  readonly wind: number;
  readonly mood: Mood;
}

/** What a model does otherwise than most. */
export type Manner = Partial<Record<Pose, Partial<Stance>>>;

const IDLE: Stance = {
  hips: [0, 0.95],
  lean: 0.02,
  twist: 0.5,
  headLean: -0.03,
  headTwist: 0.45,
  nearHand: [-0.6, -0.5, -0.35],
  farHand: [0.5, -0.6, 0],
  nearFoot: [-0.5, 0],
  farFoot: [0.5, 0],
  wind: 0.25,
  mood: 'calm',
};

const STANCES: Record<Pose, Partial<Stance>> = {
  idle: {},
  windup: {
    hips: [-0.1, 0.88],
    lean: -0.34,
    twist: 0.25,
    headLean: 0.05,
    headTwist: 0.65,
    nearHand: [-0.5, 0.85, -0.6, 0.2],
    farHand: [0.9, -0.25, 0.15],
    nearFoot: [-0.45, 0],
    farFoot: [0.65, 0.45],
    wind: 0.1,
    mood: 'fierce',
  },
  strike: {
    hips: [-0.15, 0.72],
    lean: 0.45,
    twist: 1.25,
    headLean: 0.12,
    headTwist: 0.5,
    nearHand: [0.95, -0.5, 1.72],
    farHand: [-0.6, -0.3, -0.4, -1.5],
    nearFoot: [-1.15, 0.08],
    farFoot: [0.55, 0],
    wind: 1,
    mood: 'shout',
  },
  skill: {
    hips: [0, 1.6],
    lean: -0.25,
    twist: 0.3,
    headLean: 0.1,
    headTwist: 0.6,
    nearHand: [-0.6, 0.85, -0.5],
    farHand: [0.9, 0.2, 0.2],
    nearFoot: [-0.7, 0.9],
    farFoot: [0.45, 1.05],
    wind: 0.9,
    mood: 'shout',
  },
  guard: {
    hips: [-0.4, 0.58],
    lean: 0.12,
    twist: 0.9,
    headLean: 0.25,
    headTwist: 0.4,
    nearHand: [-0.8, -0.2, -0.85],
    farHand: [1, 0.3, -0.15, 1.2],
    nearFoot: [-1.2, 0],
    farFoot: [0.4, 0],
    wind: 0.8,
    mood: 'brace',
  },
  hurt: {
    hips: [0.4, 0.92],
    lean: -0.48,
    twist: 0.45,
    headLean: -0.5,
    headTwist: 0.3,
    nearHand: [-0.85, -0.4, -0.8],
    farHand: [0.95, 0.25, 0.5],
    nearFoot: [0.1, 0],
    farFoot: [1.25, 0.45],
    wind: 0,
    mood: 'pain',
  },
  down: {
    hips: [0.7, 0.58],
    lean: -1.42,
    twist: 0.8,
    headLean: -1.15,
    headTwist: 0.2,
    nearHand: [0.3, 0, 1.55, 0.6],
    farHand: [0.8, -0.1, 1.1, 0],
    nearFoot: [1.65, 0.15],
    farFoot: [1.55, 0.55],
    wind: 0,
    mood: 'out',
  },
  cheer: {
    hips: [0, 1.2],
    lean: 0.08,
    twist: 0.2,
    headLean: 0.12,
    headTwist: 0.15,
    nearHand: [-0.8, 0.8, -0.25],
    farHand: [0.9, 0.45, 0.25],
    nearFoot: [-0.4, 0.2],
    farFoot: [0.55, 0.55],
    wind: 0.7,
    mood: 'joy',
  },
  stepLeft: {
    hips: [0, 0.92],
    lean: 0.14,
    twist: 0.95,
    headLean: 0.06,
    headTwist: 0.65,
    nearHand: [-0.8, -0.45, -0.55],
    farHand: [0.8, -0.35, 0.1],
    nearFoot: [0.6, 0.16],
    farFoot: [-0.6, 0],
    wind: 0.7,
  },
  stepRight: {
    hips: [0, 1],
    lean: 0.1,
    twist: 0.7,
    headLean: -0.02,
    headTwist: 0.6,
    nearHand: [-0.5, -0.55, -0.35],
    farHand: [0.45, -0.7, -0.1],
    nearFoot: [-0.75, 0.35],
    farFoot: [0.4, 0],
    wind: 0.5,
  },
};

/** A pose starts from the model's own idle stance. */
export function stanceOf(pose: Pose, manner: Manner): Stance {
  return { ...IDLE, ...manner.idle, ...STANCES[pose], ...manner[pose] };
}
