import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { refusalCodeOf } from '../../../api/reply.ts';
import { useSession } from '../../../match/session/useSession.ts';
import { TryAgain } from '../../../ui/TryAgain.tsx';
import styles from './Review.module.css';
import { lessonOf } from './turnWords.ts';
import { type Reviewing, useReview } from './useReview.ts';

/** Stands in for a review that has not come. */
function NoReview({ query }: Pick<Reviewing, 'query'>): ReactNode {
  if (!query.isError) return <p className="muted waiting">The Warlord is going over the match</p>;
  return refusalCodeOf(query.error) === 'unanswerable' ? (
    <p className="muted">This match has no review. {query.error.message}</p>
  ) : (
    <TryAgain what="The review" failure={query} />
  );
}

/** The one thing to do better, with a button beside it. */
export function Lesson({ children }: { children?: ReactNode }): ReactNode {
  const { query, reader } = useReview();
  // The replay bar tells of that, and offers to try again.
  const missing = useStore(useSession().loader.store, ({ failure }) => failure !== undefined);
  const lesson = query.data && lessonOf(query.data, reader);
  if (missing) return null;
  return (
    <section className={styles.lesson} aria-label="Lesson">
      <div>
        {lesson ? (
          <>
            <h3 className="display">{lesson.maxim}</h3>
            <p>{lesson.example}</p>
          </>
        ) : (
          <NoReview query={query} />
        )}
      </div>
      {children}
    </section>
  );
}
