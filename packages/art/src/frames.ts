// How the pictures are framed: all that the baker and a screen must agree on.

/** The poses in a fighter's strip, from left to right. */
export const STAGE_POSES = ['idle', 'windup', 'strike', 'skill', 'guard', 'hurt', 'down', 'cheer'] as const;
/** The poses in a map piece's strip. */
export const PIECE_POSES = ['idle', 'stepLeft', 'stepRight', 'windup', 'strike', 'hurt'] as const;

export type StagePose = (typeof STAGE_POSES)[number];
export type PiecePose = (typeof PIECE_POSES)[number];
export type Pose = StagePose | PiecePose;

/** A square picture of a model, whose origin is halfway across. */
export interface Frame {
  readonly pixels: number;
  /** Its width in the model's units. */
  readonly span: number;
  /** How far down it the origin is, from 0 to 1. */
  readonly foot: number;
  /** How far the camera looks down, in radians. */
  readonly tilt: number;
}

export const STAGE: Frame = { pixels: 512, span: 2.9, foot: 0.88, tilt: 0.2 };
export const PIECE: Frame = { pixels: 176, span: 2.5, foot: 0.86, tilt: 0.42 };
/** Its unit is a tile, and its origin the tile's middle. */
export const SCENERY: Frame = { pixels: 240, span: 1.5, foot: 0.66, tilt: 0.8 };

/** A tile's height on screen, as a share of its width. */
export const TILE_DEPTH = 0.72;
