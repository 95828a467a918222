import { RULES_VERSION, type Seat } from '@lairlands/core';
import type { MatchFile, Review, ReviewedMode } from '@lairlands/core/replay';
import type { Sight } from '@lairlands/protocol';
import { type ReactNode, useCallback, useState } from 'react';
import { type Reply, useAnswer } from '../../../api/reply.ts';
import { loadFile, useReplay } from '../../../match/session/ReplayPlayer.ts';
import { TryAgain } from '../../../ui/TryAgain.tsx';
import { analyse } from '../../../worker/runInWorker.ts';
import { ReviewDialog } from './ReviewDialog.tsx';
import { summaryOf } from './summaryOf.ts';

async function review(seat: Seat): Promise<Reply<{ finding: Review }>> {
  const loaded = await loadFile();
  if (!loaded.ok) return loaded;
  if (loaded.file.opening.rules !== RULES_VERSION)
    return { ok: false, code: 'unanswerable', message: 'It was played under other rules.' };
  return analyse('reviewOf', loaded.file as MatchFile<ReviewedMode>, seat);
}

/** Skill and luck in a line, and the way to the whole review. A spectator gets the first seat's. */
export function ReviewLine<M extends ReviewedMode>({ sight }: { sight: Sight<M> }): ReactNode {
  // The replay bar offers to fetch the file again, and the review starts afresh when that is tried.
  const missing = useReplay(({ failure }) => failure !== undefined);
  return !missing && <Reviewed sight={sight} />;
}

function Reviewed<M extends ReviewedMode>({ sight: { viewer, view } }: { sight: Sight<M> }): ReactNode {
  const seat = viewer === 'spectator' ? 0 : viewer;
  const reviewed = useAnswer(useCallback(() => review(seat), [seat]));
  const [open, setOpen] = useState(false);
  if (!reviewed) return <p className="review-line muted waiting">Reviewing the fight</p>;
  if (!reviewed.ok)
    return reviewed.code === 'unanswerable' ? (
      <p className="review-line muted">This match has no review. {reviewed.message}</p>
    ) : (
      <TryAgain what="The review" failure={reviewed} />
    );
  const result = reviewed.finding;
  if (result.choices.length === 0) return null;
  const name = viewer === 'spectator' ? view.players[seat]?.pick?.name : undefined;
  return (
    <div className="review-line">
      {summaryOf(result, seat, name)}{' '}
      <button type="button" className="link" onClick={() => setOpen(true)}>
        Review
      </button>
      {open && (
        <ReviewDialog review={result} view={view} seat={seat} name={name} onClose={() => setOpen(false)} />
      )}
    </div>
  );
}
