import type { Rating } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import styles from './RatingNumber.module.css';
import { changeOf } from './ratingWords.ts';

/** A provisional one has a question mark. */
export function RatingNumber({ of }: { of: Pick<Rating, 'rating' | 'provisional'> }): ReactNode {
  return (
    <span className={styles.ratingNumber}>
      {Math.round(of.rating)}
      {of.provisional && (
        <span role="img" aria-label=", provisional" title="Provisional: it rests on too few recent matches">
          ?
        </span>
      )}
    </span>
  );
}

export function RatingChange({ before, after }: { before: number; after: number }): ReactNode {
  const change = changeOf(before, after);
  return (
    <span className={styles.ratingChange} data-sign={Math.sign(change)}>
      {change > 0 ? '+' : change < 0 ? '−' : '±'}
      {Math.abs(change)}
    </span>
  );
}
