import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { chanceText } from '../../../ui/chanceText.ts';
import styles from './WinBar.module.css';

interface Props {
  /** The left one's. */
  readonly chance: number | undefined;
  readonly left: string;
  readonly right: string;
  /** The right one's. */
  readonly tint: 'red' | 'monster';
}

/** Each chance is under its fighter, whose name is there already. */
export function WinBar({ chance, left, right, tint }: Props): ReactNode {
  const share = (name: string, own: number): ReactNode => (
    <b>
      <span className="unseen">{name}: </span>
      {chance === undefined ? '…' : chanceText(own)}
    </b>
  );
  return (
    <section className={clsx(styles.winBar, 'panel glass')} aria-label="Chance to win">
      {share(left, chance ?? 0)}
      <span className="muted">to win with best play</span>
      {share(right, 1 - (chance ?? 0))}
      <div className={tint} aria-hidden="true">
        <i className="blue" style={{ '--chance': chance ?? 0.5 } as CSSProperties} />
      </div>
    </section>
  );
}
