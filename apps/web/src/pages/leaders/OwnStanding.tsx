import { type Leaderboard, RATINGS, type RatedMode } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { gatePath, leadersPath } from '../../browser/addresses.ts';
import { setUp } from '../../settings/matchSetup.ts';
import { Meter } from '../../ui/Meter.tsx';
import { RatingNumber } from '../../ui/ratings/RatingNumber.tsx';
import { toGoText } from '../../ui/ratings/ratingWords.ts';
import styles from './LeadersPage.module.css';

/** Where the reader stands, and their way up. */
export function OwnStanding({ mode, board }: { mode: RatedMode; board: Leaderboard }): ReactNode {
  const { own, total } = board;
  return (
    <section aria-label="Your standing" className={clsx(styles.ownStanding, 'panel glass')}>
      <div className="stack">
        {own ? (
          <p>
            Your rating:{' '}
            <b className="display">
              <RatingNumber of={own} />
            </b>
            {own.provisional && ' · provisional'}
            {own.rank && ` · rank ${own.rank} of ${total}`}
          </p>
        ) : (
          <p>Rated matches between accounts earn a place here.</p>
        )}
        {own?.toGo && (
          <>
            <Meter value={own.matches} max={own.matches + own.toGo} />
            <p>{toGoText(own)}</p>
          </>
        )}
        <small className="muted">
          A rating is listed once it is sure to within ±&nbsp;{RATINGS.settledDeviation}.
          {own?.provisional && <> Yours is at ±&nbsp;{Math.ceil(own.deviation)}.</>} Each match narrows that,
          and a long break widens it.
        </small>
      </div>
      {own ? (
        <Link href={`/quick/${mode}`} className="button main" onClick={() => setUp({ rated: true })}>
          Play rated
        </Link>
      ) : (
        <Link href={gatePath('account', leadersPath(mode))} className="button">
          Claim a handle
        </Link>
      )}
    </section>
  );
}
