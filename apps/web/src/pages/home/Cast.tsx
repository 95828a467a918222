import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Figure } from '../../art/Figure.tsx';
import styles from './Cast.module.css';

/** The heroes face the monsters. A narrow screen has room only for those in front. */
export function Cast({ className }: { className?: string }): ReactNode {
  return (
    <div className={clsx(styles.cast, className)}>
      <Figure kind="paladin" tint="blue" className={styles.rearguard} />
      <Figure kind="sorceress" tint="blue" className={styles.second} />
      <Figure kind="thief" tint="blue" className={styles.flanker} />
      <Figure kind="warrior" tint="blue" className={styles.champion} />
      <Figure kind="skeleton" tint="monster" facesLeft className={styles.guard} />
      <Figure kind="ogre" tint="monster" facesLeft className={styles.boss} />
      <Figure kind="gremlin" tint="monster" facesLeft className={styles.minion} />
    </div>
  );
}
