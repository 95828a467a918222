import { sideOf } from '@lairlands/core/conquest';
import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { useSession } from '../../../match/session/useSession.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Die } from '../../shared/dice/Die.tsx';
import { Comparison } from './Comparison.tsx';
import styles from './PoolReviewDialog.module.css';
import { summaryOf, titleOf } from './reviewWords.ts';
import type { SeatReview } from './useReview.ts';

interface Props {
  readonly reviews: readonly SeatReview[];
  /** The one that it opens on. */
  readonly first: SeatReview;
  /** By seat, with none for the reader's. */
  readonly names: readonly (string | undefined)[];
  readonly onClose: () => void;
}

/** Either side's costliest takes, one at a time. */
export function PoolReviewDialog({ reviews, first, names, onClose }: Props): ReactNode {
  const { player } = useSession();
  const [{ review, rank }, show] = useState({ review: first, rank: 0 });
  const costly = review.costly[rank];
  return (
    <Dialog label="Review" className={styles.poolReview} onClose={onClose}>
      <header tabIndex={-1}>
        <h2>Costliest takes</h2>
        <div className={styles.tabs}>
          {reviews.map((each) => (
            <button
              key={each.seat}
              type="button"
              className={clsx('button', styles.side, sideOf(each.seat))}
              aria-pressed={each === review}
              onClick={() => show({ review: each, rank: 0 })}
            >
              {names[each.seat] ?? 'You'}
            </button>
          ))}
        </div>
      </header>
      {review.costly.length > 1 && (
        <div className={styles.tabs}>
          {review.costly.map(({ moment, duel, take }, place) => (
            <button
              key={moment}
              type="button"
              className="button"
              aria-pressed={place === rank}
              onClick={() => show({ review, rank: place })}
            >
              <b className={styles.rank}>{place + 1}.</b> <Die face={take.die} />{' '}
              <span>{titleOf(duel, review.seat, take)}</span>
            </button>
          ))}
        </div>
      )}
      {costly ? (
        <Comparison costly={costly} names={names} />
      ) : (
        <p className={styles.faultless}>{summaryOf(review, names[review.seat])}</p>
      )}
      <footer>
        <small className="muted">
          Both go on with the Warlord’s play for each side, to the pool’s end. Chances are estimates.
        </small>
        {costly && (
          <button type="button" className="button" onClick={() => player.seek(costly.moment)}>
            See it in the replay
          </button>
        )}
        <button type="button" className="button" onClick={onClose}>
          Close
        </button>
      </footer>
    </Dialog>
  );
}
