import { RULES_VERSION, type Seat } from '@lairlands/core';
import type { MatchFile, Review, ReviewedMode } from '@lairlands/core/replay';
import type { Sight } from '@lairlands/protocol';
import { type ReactNode, useEffect, useState } from 'react';
import { analyst } from '../analyst/analyst.ts';
import { loadFile } from '../replay/replayStore.ts';
import { ReviewDialog } from './ReviewDialog.tsx';
import { summaryOf } from './summaryOf.ts';

async function review(seat: Seat): Promise<Review | string> {
  const loaded = await loadFile();
  if (!loaded.ok) return loaded.message;
  if (loaded.file.opening.rules !== RULES_VERSION)
    return 'This match was played under other rules, so it has no review.';
  return analyst().reviewOf(loaded.file as MatchFile<ReviewedMode>, seat);
}

/** Skill and luck in one sentence, and the way to the whole review. A spectator gets the first seat's. */
export function ReviewLine<M extends ReviewedMode>({ sight }: { sight: Sight<M> }): ReactNode {
  const { viewer, view } = sight;
  const seat = viewer === 'spectator' ? 0 : viewer;
  const [result, setResult] = useState<Review | string>();
  const [open, setOpen] = useState(false);
  useEffect(() => {
    review(seat).then(setResult, () => setResult('This match cannot be reviewed.'));
  }, [seat]);

  if (typeof result !== 'object')
    return (
      <p className={result ? 'review-line muted' : 'review-line muted waiting'}>
        {result ?? 'Reviewing the fight'}
      </p>
    );
  if (result.choices.length === 0) return null;
  const name = viewer === 'spectator' ? view.players[seat]?.pick?.name : undefined;
  return (
    <div className="review-line">
      {summaryOf(result, name, view.players.length > 1)}{' '}
      <button type="button" className="link" onClick={() => setOpen(true)}>
        Review
      </button>
      {open && (
        <ReviewDialog review={result} view={view} seat={seat} name={name} onClose={() => setOpen(false)} />
      )}
    </div>
  );
}
