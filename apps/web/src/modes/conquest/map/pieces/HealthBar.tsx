import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './HealthBar.module.css';

const LOW = 0.35;

/** Under a figure of the map. It shows only once that is wounded, unless `always`. */
export function HealthBar({ share, always }: { share: number; always: boolean }): ReactNode {
  if (share >= 1 && !always) return null;
  return (
    <span className={clsx(styles.healthBar, share < LOW && styles.low)}>
      <i style={{ width: `${100 * Math.max(0.06, share)}%` }} />
    </span>
  );
}
