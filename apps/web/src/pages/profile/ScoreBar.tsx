import type { Score } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import styles from './ScoreBar.module.css';

const VERDICTS = ['won', 'drawn', 'lost'] as const;

/** Wins, draws and losses as shares of one bar, and in words. */
export function ScoreBar({ score }: { score: Score }): ReactNode {
  const verdicts = VERDICTS.filter((verdict) => score[verdict] > 0);
  return (
    <span className={styles.scoreBar}>
      <span className={styles.shares}>
        {verdicts.map((verdict) => (
          <span key={verdict} data-verdict={verdict} style={{ flexGrow: score[verdict] }} />
        ))}
      </span>
      <small className={styles.counts}>
        {verdicts.map((verdict) => (
          <span key={verdict}>
            {score[verdict]} {verdict}{' '}
          </span>
        ))}
      </small>
    </span>
  );
}
