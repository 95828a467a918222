import type { StagePose } from '../../frames.ts';
import { group, type Part, type Parts } from '../Part.ts';

/** A `Bearing` is whatever this one body needs to know to take a pose. */
export interface Creature<Bearing> {
  readonly size: number;
  readonly idle: Bearing;
  /** How every other pose differs from idle. */
  readonly manner: Record<Exclude<StagePose, 'idle'>, Partial<Bearing>>;
  body(bearing: Bearing): Parts;
  /** What lies or flies about it in some poses. */
  readonly props?: Partial<Record<StagePose, () => Parts>>;
}

/** The `build` for the stage of a figure that a person's rig does not fit. */
export function creature<Bearing>({
  size,
  idle,
  manner,
  body,
  props,
}: Creature<Bearing>): (pose: StagePose) => Part {
  return (pose) =>
    group(body(pose === 'idle' ? idle : { ...idle, ...manner[pose] }), props?.[pose]?.()).size(size);
}
