import type { Leader } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Figure } from '../../art/Figure.tsx';
import { profilePath } from '../../browser/addresses.ts';
import { PlayerName } from '../../ui/PlayerName.tsx';
import styles from './Podium.module.css';

const PLACES = [1, 2, 3];

export const PODIUM_PLACES = PLACES.length;

/** The first three, each as the hero of their last rated match. A shadow stands in a place that nobody has. */
export function Podium({ leaders }: { leaders: readonly Leader[] }): ReactNode {
  return (
    <ol className={styles.podium}>
      {PLACES.map((rank) => {
        const leader = leaders[rank - 1];
        const place = (
          <>
            <Figure
              kind={leader?.hero ?? 'warrior'}
              tint={leader?.own ? 'blue' : 'red'}
              facesLeft={rank === 3}
              className={styles.victor}
            />
            <span className={styles.plinth}>
              <b className={clsx(styles.medal, 'display')}>{rank}</b>{' '}
              {leader ? <PlayerName name={leader.handle} you={leader.own} account /> : 'Unclaimed'}{' '}
              {leader && <b className={clsx(styles.score, 'display')}>{Math.round(leader.rating)}</b>}
            </span>
          </>
        );
        return (
          <li key={rank} data-rank={rank}>
            {leader ? (
              <Link href={profilePath(leader.handle)}>{place}</Link>
            ) : (
              <div className={styles.vacant}>{place}</div>
            )}
          </li>
        );
      })}
    </ol>
  );
}
