import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './HealthBar.module.css';

const LOW = 0.35;

/** Under a figure of the map. It shows only once that is wounded. */
export function HealthBar({ share }: { share: number }): ReactNode {
  return (
    <span className={clsx(styles.healthBar, share >= 1 && styles.whole, share < LOW && styles.low)}>
      <i style={{ scale: `${Math.max(0.06, share)} 1` }} />
    </span>
  );
}
