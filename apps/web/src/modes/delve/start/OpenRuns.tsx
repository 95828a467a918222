import { capitalised } from '@lairlands/core';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useDaily, useLobby } from '../../../api/queries.ts';
import { Portrait } from '../../../art/Portrait.tsx';
import { matchPath } from '../../../browser/addresses.ts';
import styles from './OpenRuns.module.css';

/** More would push the heroes off the screen. The home page lists them all. */
const MOST_SHOWN = 2;

/** The guest's runs in progress. */
export function OpenRuns(): ReactNode {
  const runs = (useLobby().data?.mine.rows ?? []).flatMap(({ match, mode, standing }) => {
    const hero = standing?.contenders[0];
    return mode === 'delve' && standing && hero ? [{ match, hero, room: standing.round }] : [];
  });
  const daily = useDaily().data?.run?.match;
  if (runs.length === 0) return null;
  return (
    <ul className={styles.openRuns} aria-label="Your runs in progress">
      {runs.slice(-MOST_SHOWN).map(({ match, hero, room }) => (
        <li key={match}>
          <Link href={matchPath(match, 0)} className={clsx(styles.openRun, 'panel glass')}>
            <Portrait kind={hero.kind} tint="blue" />
            <span>
              <bdi translate="no">{hero.name}</bdi> the {capitalised(hero.kind)}{' '}
              <small className="muted">
                {match === daily && 'Daily · '}Room {room} · {hero.score} HP
              </small>
            </span>{' '}
            <b className="display">Resume</b>
          </Link>
        </li>
      ))}
    </ul>
  );
}
