import { percentsOf } from '@lairlands/show';
import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import styles from './ChanceBar.module.css';

interface Props {
  /** That the first side wins. */
  readonly chance: number;
  readonly names: readonly [string, string];
  /** The second side's colour. A Delve's is the monsters'. */
  readonly rival?: 'red' | 'monster';
  readonly className?: string;
}

/** Each side's chance to win, as a tug of war. It is as large as its font. */
export function ChanceBar({ chance, names, rival = 'red', className }: Props): ReactNode {
  const percents = percentsOf(chance);
  return (
    <div
      className={clsx(styles.chanceBar, rival, className)}
      role="img"
      aria-label={`Chance to win: ${names[0]} ${percents[0]}%, ${names[1]} ${percents[1]}%`}
    >
      <i className="blue" style={{ '--chance': chance } as CSSProperties} />
      {([0, 1] as const).map((side) => (
        <span key={side} data-leads={percents[side] > 50 || undefined}>
          <b>{percents[side]}%</b>
          <span title={names[side]}>{names[side]}</span>
        </span>
      ))}
    </div>
  );
}
