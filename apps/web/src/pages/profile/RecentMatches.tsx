import { capitalised } from '@lairlands/core';
import type { PublicMatch } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Portrait } from '../../art/Portrait.tsx';
import { replayPath } from '../../browser/addresses.ts';
import { DAY_FORMAT } from '../../ui/dates.ts';
import { PlayerName } from '../../ui/PlayerName.tsx';
import { RatingChange } from '../../ui/ratings/RatingNumber.tsx';
import styles from './RecentMatches.module.css';

export function RecentMatches({ matches }: { matches: readonly PublicMatch[] }): ReactNode {
  return (
    <section className="stack">
      <h2>Recent public matches</h2>
      {matches.length === 0 && <p className="panel muted">No public Duel or Conquest has ended yet.</p>}
      <ul className={styles.recentMatches}>
        {matches.map(({ match, mode, seat, hero, rival, verdict, rated, endedAt }) => (
          <li key={match}>
            <Link href={replayPath(match)} className={clsx(styles.recentMatch, 'panel')}>
              <Portrait kind={hero} tint={seat === 0 ? 'blue' : 'red'} />
              <span>
                <span className="unseen">Against </span>
                <PlayerName {...rival} />{' '}
                <small className="muted">
                  {rated ? 'Rated' : 'Casual'} {capitalised(mode)} · {DAY_FORMAT.format(endedAt)}
                </small>
              </span>{' '}
              <span className={styles.verdict}>
                <b className="display">{capitalised(verdict)}</b> {rated && <RatingChange {...rated} />}
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
