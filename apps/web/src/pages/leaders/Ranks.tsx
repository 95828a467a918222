import type { Leader } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Portrait } from '../../art/Portrait.tsx';
import { profilePath } from '../../browser/addresses.ts';
import { PlayerName } from '../../ui/PlayerName.tsx';
import { matchCount } from '../../ui/ratings/ratingWords.ts';
import styles from './Ranks.module.css';

/** Those below the podium. */
export function Ranks({ leaders }: { leaders: readonly Leader[] }): ReactNode {
  if (leaders.length === 0) return null;
  return (
    <ol className={clsx(styles.ranks, 'panel glass')}>
      {leaders.map(({ rank, handle, rating, matches, hero, own }) => (
        <li key={handle} value={rank}>
          <Link href={profilePath(handle)} className={clsx(styles.rung, own && styles.ownRung)}>
            <b className="display muted">{rank}</b> <Portrait kind={hero} tint={own ? 'blue' : 'red'} />
            <span className={styles.climber}>
              <PlayerName name={handle} you={own} account />{' '}
              <small className="muted">{matchCount(matches)}</small>
            </span>{' '}
            <b className="display">{Math.round(rating)}</b>
          </Link>
        </li>
      ))}
    </ol>
  );
}
