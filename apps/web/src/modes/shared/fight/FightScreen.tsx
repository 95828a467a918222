import type { ReactNode } from 'react';
import styles from './FightScreen.module.css';
import type { Line } from './handPrompt.ts';

interface Props {
  /** The round's bar and the field. */
  readonly scene: ReactNode;
  readonly lesson?: Line['at'];
  /** The prompt and the deck. */
  readonly children: ReactNode;
}

/** Lays out a fight on the whole screen, under the top bar. */
export function FightScreen({ scene, lesson, children }: Props): ReactNode {
  return (
    <div className={styles.fight} data-lesson={lesson}>
      <div className={styles.scene}>{scene}</div>
      <div className={styles.foot}>{children}</div>
    </div>
  );
}
