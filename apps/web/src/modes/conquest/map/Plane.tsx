import { TILE_DEPTH } from '@lairlands/art/frames';
import type { ReactNode } from 'react';
import styles from './Board.module.css';

/** A layer of what lies flat on the ground. It is drawn with square tiles, and seen at a slant. */
export function Plane({ children }: { children: ReactNode }): ReactNode {
  return (
    <svg className={styles.plane} aria-hidden="true">
      <g transform={`scale(1 ${TILE_DEPTH})`}>{children}</g>
    </svg>
  );
}

/** A layer of many small things that stay put. Each is placed by `marginsAt`. */
export function Sheet({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.sheet}>{children}</div>;
}
