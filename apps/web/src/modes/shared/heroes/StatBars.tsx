import { Fragment, type ReactNode } from 'react';
import styles from './StatBars.module.css';

/** A stat's amount, and how it is written where that is not the bare number. */
export type Stat = number | readonly [amount: number, text: string];
export type HeroStats = Readonly<Record<string, Stat>>;

function amountOf(stat: Stat | undefined = 0): number {
  return typeof stat === 'number' ? stat : stat[0];
}

/** A bar is full for the best hero `among` those on offer. */
export function StatBars({ of, among }: { of: HeroStats; among: readonly HeroStats[] }): ReactNode {
  return (
    <span className={styles.statBars}>
      {Object.entries(of).map(([name, stat]) => {
        const best = Math.max(...among.map((stats) => amountOf(stats[name])));
        return (
          <Fragment key={name}>
            <span className="muted">{name}</span>{' '}
            <span className={styles.statBar}>
              <span style={{ scale: `${best && amountOf(stat) / best} 1` }} />
            </span>
            <b>{typeof stat === 'number' ? stat : stat[1]}</b>{' '}
          </Fragment>
        );
      })}
    </span>
  );
}
