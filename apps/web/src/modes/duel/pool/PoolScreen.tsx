import type { ReactNode } from 'react';
import { MatchBar } from '../../../match/MatchBar.tsx';
import type { Seated } from '../../../match/ModeUi.ts';
import { TableNotices } from '../../../match/TableNotices.tsx';
import { DuelEnd } from '../DuelEnd.tsx';
import type { PoolState } from '../editions.ts';
import type { Coach } from './Coach.ts';
import { lineOf } from './lineOf.ts';

interface Props extends Seated<'duel'> {
  readonly viewerState: PoolState;
  readonly coach?: Coach;
}

/** A Duel of the second edition, from its first draft to its result. */
export function PoolScreen({ coach, ...seated }: Props): ReactNode {
  const { viewerState } = seated;
  const { game, outcome, place } = viewerState.view;
  return (
    <div data-table="pool">
      <MatchBar
        viewerState={viewerState}
        lines={viewerState.chronicle.map((event) => lineOf(event, viewerState))}
      >
        <h1>{outcome ? 'Match over' : place ? 'Your turn' : `Bout ${game.bout}`}</h1>
      </MatchBar>
      <main aria-busy={seated.busy}>
        <TableNotices {...seated} />
        {coach?.says}
        {outcome && <DuelEnd {...seated} outcome={outcome} />}
      </main>
    </div>
  );
}
