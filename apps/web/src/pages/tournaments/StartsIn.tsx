import { counted } from '@lairlands/core';
import { TOURNAMENT_PLAYERS, type TournamentRow } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import type { Dated } from '../../api/tournaments.ts';
import { TimeLeft } from '../../ui/TimeLeft.tsx';

/** What the start waits for. */
export function StartsIn({ view: { players, startsInMs, asOf } }: { view: Dated<TournamentRow> }): ReactNode {
  const missing = TOURNAMENT_PLAYERS.least - players;
  return (
    <>
      {missing > 0 && `It needs ${counted(missing, 'more player')}. `}
      {startsInMs === undefined ? (
        'It starts when the organiser says.'
      ) : (
        <>
          It starts by itself: <TimeLeft until={asOf + startsInMs} />
        </>
      )}
    </>
  );
}
