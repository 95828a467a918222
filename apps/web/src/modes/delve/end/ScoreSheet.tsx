import { counted, keysOf } from '@lairlands/core';
import { type Run, type RunSummary, summaryOf } from '@lairlands/core/delve';
import type { ReactNode } from 'react';
import styles from './ScoreSheet.module.css';

/** How the score is made. */
export function ScoreSheet({ run }: { run: Run }): ReactNode {
  const { points, score, rooms } = summaryOf(run);
  const hard = run.visits.slice(0, rooms).filter(({ kind }) => kind === 'hard').length;
  const names: Record<keyof RunSummary['points'], string> = {
    rooms: `${counted(rooms, 'room')} cleared`,
    hard: `${counted(hard, 'hard fight')} won`,
    wounds: 'Harm done in the last fight',
    win: 'The last boss slain',
    hp: 'HP left',
  };
  return (
    <dl className={styles.scoreSheet}>
      {keysOf(names)
        .filter((part) => part === 'rooms' || points[part] > 0)
        .map((part) => (
          <div key={part}>
            <dt>{names[part]}</dt>
            <dd>{points[part]}</dd>
          </div>
        ))}
      <div className="display">
        <dt>Score</dt>
        <dd>{score}</dd>
      </div>
    </dl>
  );
}
