import { reserveOf } from '@lairlands/core';
import { clsx } from 'clsx';
import { type ReactNode, useMemo } from 'react';
import { MatchBar } from '../../../match/MatchBar.tsx';
import type { Seated } from '../../../match/ModeUi.ts';
import turnBadgeStyles from '../../../match/TurnBadge.module.css';
import type { PoolState } from '../editions.ts';
import type { Coach } from './Coach.ts';
import { isBetweenTurns } from './isBetweenTurns.ts';
import { lineOf } from './lineOf.ts';
import styles from './PoolScreen.module.css';
import { PoolTable } from './PoolTable.tsx';
import { sideName } from './recap.ts';

interface Props extends Seated<'duel'> {
  readonly viewerState: PoolState;
  readonly coach?: Coach;
}

/** A Duel of the second edition, from its first draft to its result. */
export function PoolScreen(props: Props): ReactNode {
  const { viewerState, busy } = props;
  const { view, viewer } = viewerState;
  const { game, outcome } = view;
  const lines = useMemo(
    () => viewerState.chronicle.map((event) => lineOf(event, viewerState)),
    [viewerState],
  );
  const waiting = outcome !== undefined || isBetweenTurns(game);
  const mine = !waiting && game.active === viewer;
  const turn = `${mine ? 'Your' : `${sideName(game.active)}’s`} turn`;
  return (
    <div className={styles.screen} data-table="battle">
      <MatchBar viewerState={viewerState} lines={lines} reserve={reserveOf(view, game.active)}>
        <h1 className={clsx(turnBadgeStyles.turnBadge, mine && turnBadgeStyles.mine)}>
          {outcome ? 'Match over' : waiting ? `Bout ${game.bout}` : turn}
        </h1>
      </MatchBar>
      <main aria-busy={busy}>
        <PoolTable {...props} />
      </main>
    </div>
  );
}
