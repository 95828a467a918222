import type { Creature } from '../../../kit/figure/creature.ts';
import type { Point } from '../../../kit/figure/forms.ts';

// Every place is as the viewer sees it, from the origin.

export type Wing = readonly [wrist: Point, ...tips: Point[]];
export type Eye = 'glare' | 'blaze' | 'wince' | 'out';

export interface DragonStance {
  readonly hips: Point;
  readonly chest: Point;
  /** The bend of the neck. */
  readonly neck: Point;
  readonly head: Point;
  /** How far the snout is raised, and the jaw dropped, in radians. */
  readonly pitch: number;
  readonly gape: number;
  readonly eye: Eye;
  /** From the tip. */
  readonly tail: readonly [Point, Point, Point];
  readonly nearWing: Wing;
  readonly farWing: Wing;
  /** The near wing lies over its body, and not behind it. */
  readonly cloaked?: boolean;
  readonly nearClaw: Point;
  readonly farClaw: Point;
  /** The middle of its hind feet, along the ground. */
  readonly feet: number;
}

export const IDLE: DragonStance = {
  hips: [-0.25, 0.48],
  chest: [0.14, 0.92],
  neck: [0.06, 1.45],
  head: [0.36, 1.78],
  pitch: -0.22,
  gape: 0.2,
  eye: 'glare',
  tail: [
    [-1.16, 0.68],
    [-1.17, 0.28],
    [-0.8, 0.15],
  ],
  nearWing: [
    [-0.66, 2.22],
    [-1.38, 1.95],
    [-1.32, 1.32],
    [-0.85, 1.02],
  ],
  farWing: [
    [0.86, 2.2],
    [1.38, 1.72],
    [1.26, 1.1],
    [0.82, 0.88],
  ],
  nearClaw: [0.42, 0.62],
  farClaw: [0.8, 0.72],
  feet: 0,
};

export const MANNER: Creature<DragonStance>['manner'] = {
  windup: {
    hips: [-0.2, 0.5],
    chest: [0.04, 1.05],
    neck: [-0.25, 1.55],
    head: [-0.08, 1.92],
    pitch: 0.3,
    gape: 0.4,
    eye: 'blaze',
    tail: [
      [-1.1, 0.55],
      [-1.1, 0.2],
      [-0.75, 0.15],
    ],
    nearWing: [
      [-0.92, 1.98],
      [-1.38, 1.45],
      [-1.24, 0.95],
      [-0.8, 0.82],
    ],
    farWing: [
      [0.82, 2.1],
      [1.36, 1.8],
      [1.28, 1.2],
      [0.8, 0.95],
    ],
    nearClaw: [0.3, 1.12],
    farClaw: [0.68, 1.3],
  },
  strike: {
    hips: [-0.45, 0.56],
    chest: [0.05, 0.8],
    neck: [0.24, 1.2],
    head: [0.62, 1.36],
    pitch: -0.05,
    gape: 0.75,
    tail: [
      [-1.15, 1.05],
      [-1.2, 0.65],
      [-0.92, 0.45],
    ],
    nearWing: [
      [-0.4, 2.05],
      [-1.25, 2.25],
      [-1.3, 1.65],
      [-0.85, 1.2],
    ],
    farWing: [
      [0.45, 2.2],
      [-0.3, 2.4],
      [-0.5, 1.9],
      [-0.3, 1.4],
    ],
    nearClaw: [0.78, 0.42],
    farClaw: [0.55, 0.2],
    feet: -0.3,
  },
  skill: {
    hips: [-0.66, 0.48],
    chest: [-0.48, 0.92],
    neck: [-0.68, 1.44],
    head: [-0.36, 1.76],
    pitch: 0.08,
    gape: 0.85,
    eye: 'blaze',
    tail: [
      [-1.18, 0.72],
      [-1.27, 0.36],
      [-1.05, 0.2],
    ],
    nearWing: [
      [-0.95, 2.25],
      [-1.39, 1.9],
      [-1.38, 1.35],
      [-1.1, 1.05],
    ],
    farWing: [
      [0.25, 2.25],
      [1.1, 2.3],
      [1.05, 1.7],
      [0.45, 1.25],
    ],
    nearClaw: [-0.2, 0.58],
    farClaw: [0.1, 0.62],
    feet: -0.42,
  },
  guard: {
    hips: [-0.42, 0.44],
    chest: [-0.08, 0.8],
    neck: [-0.24, 1.28],
    head: [0.02, 1.62],
    pitch: -0.3,
    gape: 0,
    cloaked: true,
    nearWing: [
      [0.78, 1.3],
      [1.15, 0.3],
      [0.6, 0.08],
      [0.02, 0.2],
    ],
    farWing: [
      [0.72, 2.05],
      [1.3, 1.45],
      [1.25, 0.85],
      [0.8, 0.6],
    ],
    nearClaw: [0.2, 0.5],
    farClaw: [0.45, 0.5],
    feet: -0.2,
  },
  hurt: {
    hips: [-0.12, 0.48],
    chest: [0, 1],
    neck: [-0.12, 1.48],
    head: [-0.3, 1.82],
    pitch: 0.7,
    gape: 0.6,
    eye: 'wince',
    tail: [
      [-1.15, 0.4],
      [-0.95, 0.14],
      [-0.62, 0.16],
    ],
    nearWing: [
      [-0.95, 1.6],
      [-1.36, 1],
      [-1.1, 0.62],
      [-0.7, 0.62],
    ],
    farWing: [
      [0.7, 1.95],
      [1.35, 1.9],
      [1.25, 1.35],
      [0.8, 1.05],
    ],
    nearClaw: [0.38, 0.95],
    farClaw: [0.68, 1.15],
    feet: 0.15,
  },
  down: {
    hips: [-0.58, 0.34],
    chest: [-0.08, 0.36],
    neck: [0.32, 0.42],
    head: [0.66, 0.3],
    pitch: -0.08,
    gape: 0.14,
    eye: 'out',
    cloaked: true,
    tail: [
      [-1.08, -0.04],
      [-1.28, 0.1],
      [-1.05, 0.22],
    ],
    nearWing: [
      [-0.7, 0.92],
      [-1.3, 0.42],
      [-0.95, 0.12],
      [-0.52, 0.08],
    ],
    farWing: [
      [-0.05, 1.2],
      [0.72, 0.85],
      [0.55, 0.45],
      [0.2, 0.4],
    ],
    nearClaw: [0.14, 0.08],
    farClaw: [0.4, 0.1],
    feet: -0.5,
  },
  cheer: {
    hips: [-0.15, 0.55],
    chest: [0.06, 1.08],
    neck: [-0.02, 1.55],
    head: [0.14, 1.9],
    pitch: 0.75,
    gape: 0.7,
    eye: 'blaze',
    nearWing: [
      [-0.72, 2.1],
      [-1.36, 2.42],
      [-1.39, 1.7],
      [-1, 1.15],
    ],
    farWing: [
      [0.8, 2.05],
      [1.36, 2.38],
      [1.39, 1.66],
      [1, 1.15],
    ],
    nearClaw: [0.2, 0.85],
    farClaw: [0.75, 1.15],
  },
};

/** It crosses the map in hops, with a beat of its wings for each. */
export const STEPS: Record<'stepLeft' | 'stepRight', Partial<DragonStance>> = {
  stepLeft: {
    chest: [0.2, 0.88],
    neck: [0.18, 1.38],
    head: [0.5, 1.68],
    nearWing: [
      [-0.42, 2.25],
      [-1.1, 2.3],
      [-1.2, 1.7],
      [-0.8, 1.2],
    ],
    farWing: [
      [0.7, 2.25],
      [1.2, 2.1],
      [1.15, 1.45],
      [0.8, 1.05],
    ],
    feet: 0.15,
  },
  stepRight: {
    hips: [-0.22, 0.58],
    chest: [0.18, 1],
    neck: [0.14, 1.5],
    head: [0.44, 1.82],
    nearWing: [
      [-0.85, 1.7],
      [-1.42, 1.2],
      [-1.1, 0.85],
      [-0.7, 0.8],
    ],
    farWing: [
      [0.95, 1.6],
      [1.42, 1.05],
      [1.15, 0.68],
      [0.75, 0.65],
    ],
    feet: -0.18,
  },
};
