import type { Pose } from '../../frames.ts';
import { group, type Part, type Parts } from '../Part.ts';
import { type Body, rig } from './rig.ts';
import { type Manner, type Stance, stanceOf } from './stances.ts';

/** What a body is dressed for. */
export interface Moment extends Stance {
  readonly pose: Pose;
  /** The side's colour. */
  readonly color: string;
}

export interface Person {
  readonly size: number;
  readonly manner: Manner;
  body(moment: Moment): Body;
  /** What lies or flies about it in some poses. */
  readonly props?: Partial<Record<Pose, (color: string) => Parts>>;
}

/** The `build` of a figure that stands on two legs. */
export function person({ size, manner, body, props }: Person): (pose: Pose, color: string) => Part {
  return (pose, color) => {
    const stance = stanceOf(pose, manner);
    return group(rig(body({ ...stance, pose, color }), stance), props?.[pose]?.(color)).size(size);
  };
}
