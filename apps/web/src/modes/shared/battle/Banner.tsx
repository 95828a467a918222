import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './Banner.module.css';

/** A word across the stage. */
export function Banner({ children }: { children: string }): ReactNode {
  return (
    <p key={children} className={clsx(styles.banner, 'display')} data-banner>
      {children}
    </p>
  );
}
