import { type RatedMode, ratingRange } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { useProfile } from '../../api/ratingQueries.ts';
import { setUp } from '../../settings/matchSetup.ts';
import { Choice } from '../../ui/Choice.tsx';
import { RatingNumber } from '../../ui/ratings/RatingNumber.tsx';
import styles from './RatedChoice.module.css';

/** The range that fills the gauge. */
const FULL_RANGE = 1000;

interface Props {
  readonly mode: RatedMode;
  readonly handle: string;
  readonly rated: boolean;
  readonly waitedMs: number;
}

/** An account's choice of search, and how wide a rated one has grown. */
export function RatedChoice({ mode, handle, rated, waitedMs }: Props): ReactNode {
  const own = useProfile(handle).data?.ratings[mode];
  const range = rated ? ratingRange(waitedMs) : Infinity;
  const style = { '--reach': Math.min(1, range / FULL_RANGE) } as CSSProperties;
  const span = own && `${Math.round(own.rating) - range} to ${Math.round(own.rating) + range}`;
  return (
    <div className={clsx(styles.ratedChoice, 'panel glass')}>
      <Choice
        legend={<span className="unseen">Kind of match</span>}
        options={[false, true]}
        value={rated}
        onChange={(chosen) => setUp({ rated: chosen })}
      >
        {(option) => <b className="display">{option ? 'Rated' : 'Casual'}</b>}
      </Choice>
      <div className={styles.gauge} style={style} data-rated={rated || undefined}>
        <b className="display">
          <span className="unseen">Your rating is </span>
          {own ? <RatingNumber of={own} /> : '…'}
        </b>
      </div>
      <small className="muted">
        {!rated && 'Anyone may come, and your rating stays as it is.'}
        {rated &&
          (range < Infinity ? `Rivals rated ${span ?? 'near you'}, and widening.` : 'Rivals of any rating.')}
      </small>
    </div>
  );
}
