import type { Seat } from '@lairlands/core';
import type { MatchFile, Review, ReviewedMode } from '@lairlands/core/replay';
import type { ViewerState } from '@lairlands/protocol';
import { useQuery } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { type ReactNode, useId, useState } from 'react';
import { useStore } from 'zustand';
import { orThrow, type Reply, refusalCodeOf } from '../../../api/reply.ts';
import type { ReplayLoader } from '../../../match/session/ReplayLoader.ts';
import { useSession } from '../../../match/session/useSession.ts';
import { TryAgain } from '../../../ui/TryAgain.tsx';
import { runInWorker } from '../../../worker/runInWorker.ts';
import { ReviewDialog } from './ReviewDialog.tsx';
import styles from './ReviewLine.module.css';
import { summaryOf } from './summaryOf.ts';

async function review(loader: ReplayLoader, seat: Seat): Promise<Reply<{ result: Review }>> {
  const loaded = await loader.file();
  if (!loaded.ok) return loaded;
  return runInWorker('reviewOf', loaded.file as MatchFile<ReviewedMode>, seat);
}

/** Skill and luck in a line, and the way to the whole review. A spectator gets the first seat's. */
export function ReviewLine<M extends ReviewedMode>({
  viewerState,
}: {
  viewerState: ViewerState<M>;
}): ReactNode {
  // The replay bar offers to fetch the file again, and the review starts afresh when that is tried.
  const missing = useStore(useSession().loader.store, ({ failure }) => failure !== undefined);
  return !missing && <Reviewed viewerState={viewerState} />;
}

function Reviewed<M extends ReviewedMode>({
  viewerState: { viewer, view },
}: {
  viewerState: ViewerState<M>;
}): ReactNode {
  const seat = viewer === 'spectator' ? 0 : viewer;
  const { loader } = useSession();
  const reviewed = useQuery({
    queryKey: ['review', useId(), seat],
    queryFn: () => orThrow(review(loader, seat)),
  });
  const [open, setOpen] = useState(false);
  if (reviewed.isPending)
    return <p className={clsx(styles.reviewLine, 'muted waiting')}>Reviewing the fight</p>;
  if (reviewed.isError)
    return refusalCodeOf(reviewed.error) === 'unanswerable' ? (
      <p className={clsx(styles.reviewLine, 'muted')}>This match has no review. {reviewed.error.message}</p>
    ) : (
      <TryAgain what="The review" failure={reviewed} />
    );
  const { result } = reviewed.data;
  if (result.choices.length === 0) return null;
  const name = viewer === 'spectator' ? view.players[seat]?.pick?.name : undefined;
  return (
    <div className={styles.reviewLine}>
      <span>{summaryOf(result, seat, name)}</span>
      <button type="button" className="link" onClick={() => setOpen(true)}>
        Review
      </button>
      {open && (
        <ReviewDialog review={result} view={view} seat={seat} name={name} onClose={() => setOpen(false)} />
      )}
    </div>
  );
}
