import type { ViewerState } from '@lairlands/protocol';
import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { useSession } from '../../../match/session/useSession.ts';
import { TryAgain } from '../../../ui/TryAgain.tsx';
import styles from '../../shared/review/ReviewLine.module.css';
import { sideName } from '../pool/recap.ts';
import { PoolReviewDialog } from './PoolReviewDialog.tsx';
import { summaryOf } from './reviewWords.ts';
import { useReview } from './useReview.ts';

/** The costliest take of a finished Duel in a line, and the way to the whole review. A spectator gets the loser's. */
export function PoolReview({ viewerState }: { viewerState: ViewerState<'duel'> }): ReactNode {
  const { view, viewer } = viewerState;
  const reviewed = useReview();
  // The replay bar tells of that, and offers to try again.
  const missing = useStore(useSession().loader.store, ({ failure }) => failure !== undefined);
  const [open, setOpen] = useState(false);
  if (!view.outcome) return null;
  if (reviewed.isError) return <TryAgain what="The review" failure={reviewed} />;
  if (!reviewed.data)
    return !missing && <p className={clsx(styles.reviewLine, 'muted waiting')}>Going over every take</p>;

  const reviews = reviewed.data;
  const first = reviews[viewer === 'spectator' ? 1 - (view.outcome.winner ?? 1) : viewer];
  if (!first || reviews.every(({ takes }) => takes === 0)) return null;
  const names = view.players.map((_, seat) => (seat === viewer ? undefined : sideName(seat)));
  return (
    <div className={styles.reviewLine}>
      <span>{summaryOf(first, names[first.seat])}</span>
      <button type="button" className="link" onClick={() => setOpen(true)}>
        Review
      </button>
      {open && (
        <PoolReviewDialog reviews={reviews} first={first} names={names} onClose={() => setOpen(false)} />
      )}
    </div>
  );
}
