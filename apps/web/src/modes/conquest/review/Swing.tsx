import type { ReviewedTurn } from '@lairlands/bots/conquest';
import type { ReactNode } from 'react';
import styles from './Review.module.css';
import { shownChance } from './turnWords.ts';

/** How the side's chance moved over a turn and its reply. */
export function Swing({ turn: { chances } }: { turn: ReviewedTurn }): ReactNode {
  const [before = 0, after = 0] = [chances[0], chances.at(-1)];
  return (
    <span className={styles.swing} data-fell={after < before || undefined}>
      <span className="unseen">Win chance from </span>
      {shownChance(before)} <span aria-hidden="true">→</span>
      <span className="unseen">to</span> <b>{shownChance(after)}</b>
    </span>
  );
}
