import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './Die.module.css';

/** The cells of a grid of nine that each face fills. */
const PIPS: readonly (readonly number[])[] = [
  [4],
  [2, 6],
  [2, 4, 6],
  [0, 2, 6, 8],
  [0, 2, 4, 6, 8],
  [0, 2, 3, 5, 6, 8],
];

/** A die as large as `--die`. With no face, it has not come to rest. */
export function Die({ face, className }: { face?: number; className?: string }): ReactNode {
  return (
    <svg
      className={clsx(styles.die, className)}
      viewBox="-2 -2 4 4"
      role="img"
      aria-label={face ? `Die ${face}` : 'A rolling die'}
    >
      {PIPS[(face ?? 0) - 1]?.map((cell) => (
        <circle key={cell} cx={(cell % 3) - 1} cy={Math.floor(cell / 3) - 1} r={face === 1 ? 0.5 : 0.36} />
      ))}
    </svg>
  );
}
