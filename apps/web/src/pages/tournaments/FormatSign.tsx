import type { TournamentFormat } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import styles from './FormatSign.module.css';

interface Sign {
  readonly lines: string;
  /** The players, of whom the first is the winner. */
  readonly dots: readonly (readonly [x: number, y: number])[];
}

const SIGNS: Record<TournamentFormat, Sign> = {
  knockout: {
    lines: 'M6 6h12v12H6M6 30h12v12H6M18 12h12v24H18M30 24h12',
    dots: [
      [42, 24],
      [6, 6],
      [6, 18],
      [6, 30],
      [6, 42],
    ],
  },
  swiss: {
    lines: 'M8 8h32M12 24h24M17 40h14',
    dots: [
      [8, 8],
      [40, 8],
      [12, 24],
      [36, 24],
      [17, 40],
      [31, 40],
    ],
  },
  roundRobin: {
    lines: 'M24 6 43 20 36 42H12L5 20ZL36 42 5 20H43L12 42Z',
    dots: [
      [24, 6],
      [43, 20],
      [36, 42],
      [12, 42],
      [5, 20],
    ],
  },
};

/** Who meets whom, as a small drawing that is `--sign` wide. */
export function FormatSign({ format }: { format: TournamentFormat }): ReactNode {
  const { lines, dots } = SIGNS[format];
  return (
    <svg viewBox="0 0 48 48" className={styles.formatSign} aria-hidden="true">
      <path d={lines} />
      {dots.map(([x, y], index) => (
        <circle key={`${x} ${y}`} cx={x} cy={y} r={index === 0 ? 5 : 4} />
      ))}
    </svg>
  );
}
