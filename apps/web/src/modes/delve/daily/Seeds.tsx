import type { DailyDelve } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './Seeds.module.css';

/** What anyone needs to check that a day's dungeon was fixed before it was played. */
export function Seeds({ daily: { commitment, yesterday } }: { daily: DailyDelve }): ReactNode {
  const values = {
    'Today’s commitment': commitment,
    ...(yesterday && { 'Yesterday’s commitment': yesterday.commitment, 'Yesterday’s seed': yesterday.seed }),
  };
  return (
    <details className={clsx(styles.seeds, 'panel glass')}>
      <summary>Is it the same for everyone?</summary>
      <p className="muted">
        The map, monsters and offers follow from one secret seed. Its SHA-256, the commitment, is shown all
        day, and the seed itself after midnight UTC. The dice of the fights are each run’s own.
      </p>
      <dl>
        {Object.entries(values).map(([name, value]) => (
          <div key={name}>
            <dt className="label">{name}</dt>
            <dd>
              <code translate="no">{value}</code>
            </dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
