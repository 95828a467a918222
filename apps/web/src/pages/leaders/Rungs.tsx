import { BOT_LEVELS, type BotLevel, capitalised } from '@lairlands/core';
import type { Ladder, Rung } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Portrait } from '../../art/Portrait.tsx';
import { profilePath } from '../../browser/addresses.ts';
import { PlayerName } from '../../ui/PlayerName.tsx';
import { RatingNumber } from '../../ui/ratings/RatingNumber.tsx';
import { matchCount } from '../../ui/ratings/ratingWords.ts';
import styles from './Ranks.module.css';

/** The bots, with the built-in levels among them where their ratings put them. */
export function Rungs({ ladder: { entries, marks } }: { ladder: Ladder }): ReactNode {
  const rows = [...entries, ...BOT_LEVELS.map((level) => ({ level, rating: marks[level] }))];
  return (
    <ul aria-label="Ladder" className={clsx(styles.ranks, 'panel glass')}>
      {rows
        .sort((one, other) => other.rating - one.rating)
        .map((row) =>
          'level' in row ? <Mark key={row.level} {...row} /> : <Climber key={row.handle} rung={row} />,
        )}
    </ul>
  );
}

function Mark({ level, rating }: { level: BotLevel; rating: number }): ReactNode {
  return (
    <li className={styles.mark} data-level={level}>
      <b className="display">{capitalised(level)}</b> <small>fixed mark</small>{' '}
      <b className="display">{rating}</b>
    </li>
  );
}

function Climber({ rung }: { rung: Rung }): ReactNode {
  const { rank, handle, owner, hero, matches, online, own } = rung;
  return (
    <li>
      <Link href={profilePath(handle)} className={clsx(styles.rung, own && styles.ownRung)}>
        <b className="display muted">{rank}</b> <Portrait kind={hero} tint={own ? 'blue' : 'red'} />
        <span className={styles.climber}>
          <PlayerName name={handle} account="bot" />{' '}
          <small className={clsx('muted', styles.byline)}>
            by {own ? 'you' : <bdi translate="no">{owner}</bdi>} · {matchCount(matches)}
            {online && <span className={styles.online}> · online</span>}
          </small>
        </span>{' '}
        <b className="display">
          <RatingNumber of={rung} />
        </b>
      </Link>
    </li>
  );
}
