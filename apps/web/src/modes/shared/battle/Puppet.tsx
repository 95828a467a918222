import type { StagePose } from '@lairlands/art/frames';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Tint } from '../../../art/Tint.ts';
import type { Act } from './acts.ts';
import { Effect } from './Effect.tsx';
import styles from './Puppet.module.css';
import { Sprite } from './Sprite.tsx';

interface Props {
  readonly kind: string;
  readonly tint: Tint;
  readonly act: Act;
  readonly pose: StagePose;
  readonly bySkill: boolean;
  /** It strikes from where it stands. */
  readonly ranged: boolean;
  /** The class of a motion of its own, on top of its act's. */
  readonly motion?: string;
  /** What plays around it. */
  readonly children: ReactNode;
}

/** A figure on the floor that does an act, with its shadow. It faces right, unless its place is mirrored. */
export function Puppet({ act, bySkill, ranged, motion, children, ...sprite }: Props): ReactNode {
  return (
    <div
      className={clsx(styles.puppet, sprite.tint)}
      data-act={act}
      data-kind={sprite.kind}
      data-skill={bySkill || undefined}
      data-ranged={ranged || undefined}
    >
      <div className={styles.travel}>
        <span className={styles.shadow} />
        <div className={styles.body}>
          <div className={motion}>
            <Sprite {...sprite} className={styles.breath} />
            {act === 'flinch' && <Sprite {...sprite} className={styles.flash} />}
          </div>
        </div>
      </div>
      {act === 'cheer' && <Effect name="glory" />}
      {children}
    </div>
  );
}
