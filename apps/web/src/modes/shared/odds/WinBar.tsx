import type { ReactNode } from 'react';
import { chanceText } from './chanceText.ts';
import styles from './WinBar.module.css';

/** `chance` is the left one's. */
export function WinBar({
  chance,
  left,
  right,
  tint,
}: {
  chance: number | undefined;
  left: string;
  right: string;
  tint: 'red' | 'monster';
}): ReactNode {
  const text = (share: number): string => (chance === undefined ? '…' : chanceText(share));
  return (
    <section className={styles.winBar} aria-label="Chance to win">
      <span>
        <b>{text(chance ?? 0)}</b> {left}
      </span>
      <span className="label">to win with best play</span>
      <span>
        {right} <b>{text(1 - (chance ?? 0))}</b>
      </span>
      <div className={tint} aria-hidden="true">
        <i className="blue" style={{ width: `${100 * (chance ?? 0.5)}%` }} />
      </div>
    </section>
  );
}
