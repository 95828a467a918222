import type { Arm } from '../kinds.ts';
import type { LandTerrain } from '../map/terrain.ts';

/** Left out, it is for every unit. */
type Of = { readonly of?: readonly Arm[] };

/** One rule that an art, a hero's gift or a decree changes for its side. */
export type Perk = Readonly<
  /** Blows are multiplied. */
  | ({ type: 'force'; factor: number; when?: 'flanking' | 'wilds' | 'led' } & Of)
  /** Blows that are taken are multiplied. */
  | ({ type: 'cover'; factor: number; on?: 'city' | 'forest' } & Of)
  /** One more step. */
  | ({ type: 'stride'; on?: 'ownHalf' } & Of)
  | ({ type: 'rest'; amount: number } & Of)
  /** Forests do not end a move. */
  | ({ type: 'trails' } & Of)
  | { type: 'yield'; source: LandTerrain | 'city'; gold: number }
  /** Soldiers cost this share less. */
  | { type: 'thrift'; share: number }
  /** The hero's map skill is ready this many rounds sooner. */
  | { type: 'readiness'; rounds: number }
  /** Recruits take orders at once. */
  | { type: 'levy' }
>;
