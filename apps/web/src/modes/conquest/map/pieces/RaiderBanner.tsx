import type { ReactNode } from 'react';
import styles from './RaiderBanner.module.css';

/** A torn war banner with claw marks, which tells a raider from the monster in its lair. */
export function RaiderBanner(): ReactNode {
  return (
    <svg className={styles.raiderBanner} viewBox="0 0 64 128" aria-hidden="true">
      <path className={styles.pole} d="M61 126 55 4" />
      <path className={styles.cloth} d="M55 9C40 2 24 14 3 9l11 13L2 33l13 5-8 15c20 3 34-9 50-3z" />
      <path
        className={styles.claws}
        d="m20 44q2-16 11-26q0 15-11 26zm10-1q2-17 11-28q0 16-11 28zm10-1q2-15 10-24q0 14-10 24z"
      />
    </svg>
  );
}
