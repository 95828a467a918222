import type { Rating, ViewerState } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { refusalCodeOf } from '../../api/reply.ts';
import { PlayerName } from '../../ui/PlayerName.tsx';
import { RatingChange, RatingNumber } from '../../ui/ratings/RatingNumber.tsx';
import { toGoText } from '../../ui/ratings/ratingWords.ts';
import { TryAgain } from '../../ui/TryAgain.tsx';
import styles from './RatingsMoved.module.css';
import { useMatchRatings } from './useMatchRatings.ts';

/** What a finished match did to its players' ratings, if it was rated. */
export function RatingsMoved({ viewerState }: { viewerState: ViewerState }): ReactNode {
  return viewerState.view.rated && <Moves viewerState={viewerState} />;
}

function Moves({ viewerState }: { viewerState: ViewerState }): ReactNode {
  const { view, viewer } = viewerState;
  const query = useMatchRatings(viewerState);
  // A file may hold a match from another server.
  if (!query.data && query.isError && refusalCodeOf(query.error) !== 'unknownMatch')
    return <TryAgain what="The ratings" failure={query} />;
  const moves = (query.data?.seats ?? [])
    .flatMap(({ after, ...rest }) => (after ? { ...rest, after } : []))
    .sort((one, other) => Number(other.seat === viewer) - Number(one.seat === viewer));
  const own = moves.find(({ seat }) => seat === viewer);
  return (
    <div role="status" aria-label="Ratings" className={styles.ratingsMoved}>
      {moves.map(({ seat, before, after }) => (
        <p key={seat} className={clsx(styles.move, seat === viewer && styles.ownMove)}>
          <span className={styles.mover}>
            {seat === viewer ? (
              'Your rating'
            ) : (
              <PlayerName name={view.players[seat]?.name} account={view.players[seat]?.account} />
            )}
          </span>{' '}
          <b className={clsx(styles.dial, 'display')} data-was={Math.round(before.rating)}>
            <RatingNumber of={after} />
          </b>{' '}
          <RatingChange before={before.rating} after={after.rating} />
        </p>
      ))}
      {own && <Milestone {...own} />}
    </div>
  );
}

function Milestone({ before, after }: { before: Rating; after: Rating }): ReactNode {
  if (after.provisional) return <small className={clsx(styles.toGo, 'muted')}>{toGoText(after)}</small>;
  return before.provisional && <b className={styles.settled}>You are on the leaderboard!</b>;
}
