import { PIECE, SCENERY, STAGE, STAGE_POSES, type StagePose } from '@lairlands/art/frames';
import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { Picture } from '../art/Picture.tsx';
import styles from './Diorama.module.css';

/** A picture, where it stands and how wide it is, in hundredths of the diorama. Only `fighters/` have poses. */
export type Prop = readonly [picture: string, x: number, y: number, width: number, pose?: StagePose];

interface Props {
  readonly props: readonly Prop[];
  /** The width of the island under them, in hundredths. */
  readonly isle?: number;
  readonly className?: string;
}

function styleOf([picture, x, y, width, pose = 'idle']: Prop): CSSProperties {
  const still = picture.startsWith('scenery/');
  const { foot } = still ? SCENERY : picture.startsWith('pieces/') ? PIECE : STAGE;
  return {
    left: `${x}%`,
    top: `${y}%`,
    width: `${width}%`,
    translate: `-50% ${-100 * foot}%`,
    // Figures face the middle.
    transform: !still && x > 55 ? 'scaleX(-1)' : undefined,
    transformOrigin: `50% ${100 * foot}%`,
    objectPosition: `${(100 * STAGE_POSES.indexOf(pose)) / (STAGE_POSES.length - 1)}% 0`,
    animationDelay: `${-x / 40}s`,
  };
}

/** A small scene made of baked pictures, the nearer in front. */
export function Diorama({ props, isle, className }: Props): ReactNode {
  return (
    <span className={clsx(styles.diorama, className)}>
      {isle && <span className={styles.isle} style={{ width: `${isle}%` }} />}
      {props
        .toSorted(([, , one], [, , other]) => one - other)
        .map((prop) => (
          <Picture
            key={prop.join()}
            name={prop[0]}
            className={prop[0].startsWith('scenery/') ? undefined : styles.alive}
            style={styleOf(prop)}
          />
        ))}
    </span>
  );
}
