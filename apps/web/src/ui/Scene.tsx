import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { Backdrop } from '../art/Backdrop.tsx';
import styles from './Scene.module.css';

interface Props {
  readonly place: ComponentProps<typeof Backdrop>['kind'];
  /** For a page with much to read. */
  readonly dim?: boolean;
  /** A bar, and then a `main`. */
  readonly children: ReactNode;
}

/** A page that stands in a place of the world, which fills the screen behind it. */
export function Scene({ place, dim, children }: Props): ReactNode {
  return (
    <div className={styles.scene}>
      <div className={clsx(styles.world, dim && styles.dim)} data-place={place}>
        <Backdrop kind={place} />
        {!dim && <div className={styles.sparks} />}
      </div>
      {children}
    </div>
  );
}
