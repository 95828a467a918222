import type { TournamentView } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import type { Dated } from '../../api/tournaments.ts';
import { TimeLeft } from '../../ui/TimeLeft.tsx';
import { describeKind, describeProgress } from './words.ts';

/** What kind of tournament it is, and how far it has come. */
export function Progress({ view }: { view: Dated<TournamentView> }): ReactNode {
  const { nextRoundInMs, asOf } = view;
  return (
    <>
      {describeKind(view)} · {describeProgress(view)}
      {nextRoundInMs !== undefined && (
        <>
          {' '}
          · <b>Next round:</b> <TimeLeft until={asOf + nextRoundInMs} />
        </>
      )}
    </>
  );
}
