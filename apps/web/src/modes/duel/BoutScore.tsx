import { gameOf, type Seat } from '@lairlands/core';
import { sideOf } from '@lairlands/core/conquest';
import { duellistAt } from '@lairlands/core/duel';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './BoutScore.module.css';
import type { FirstState, PoolState } from './editions.ts';
import { leftSeat } from './naming.ts';

/** The bouts that each has won, in the order in which they stand. */
export function BoutScore({ state }: { state: FirstState | PoolState }): ReactNode {
  const left = leftSeat(state);
  const needed = Array.from({ length: gameOf<'duel'>(state.view).rules.boutsToWin }, (_, bout) => bout);
  const won = (seat: Seat): number => duellistAt(state.view.game, seat).bouts;
  const pips = (seat: Seat): ReactNode => (
    <span className={clsx(styles.pips, sideOf(seat))}>
      {needed.map((bout) => (
        <i key={bout} data-won={bout < won(seat) || undefined} />
      ))}
    </span>
  );
  return (
    <b className={clsx('display', styles.duelScore)}>
      {pips(left)}
      <span className="unseen">Bouts won: </span>
      {won(left)}–{won(1 - left)}
      {pips(1 - left)}
    </b>
  );
}
