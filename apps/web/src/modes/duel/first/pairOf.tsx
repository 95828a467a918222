import type { Seat } from '@lairlands/core';
import { heroProfile } from '@lairlands/core/battle';
import { sideOf } from '@lairlands/core/conquest';
import { duellistAt, duelRulesOf } from '@lairlands/core/duel';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { SeatName } from '../../../ui/PlayerName.tsx';
import type { Combatant, Pair } from '../../shared/battle/Combatant.ts';
import type { FirstState } from '../editions.ts';
import { leftSeat } from '../naming.ts';
import styles from './DuelStage.module.css';

export function pairOf(viewerState: FirstState): Pair {
  const duel = viewerState.view.game;
  const combatant = (seat: Seat): Combatant => {
    const duellist = duellistAt(duel, seat);
    const won = duellistAt(duel, 1 - seat).hp === 0 || viewerState.view.outcome?.winner === seat;
    return {
      ...duellist,
      who: seat,
      tint: sideOf(seat),
      profile: heroProfile(duellist.kind),
      player: <SeatName viewerState={viewerState} seat={seat} />,
      skillNote: duellist.healsLeft === undefined ? undefined : `${duellist.healsLeft} left`,
      fate: won ? 'won' : undefined,
    };
  };
  const left = leftSeat(viewerState);
  return [combatant(left), combatant(1 - left)];
}

/** The bouts that each has won, in the order in which they stand. */
export function DuelScore({ viewerState }: { viewerState: FirstState }): ReactNode {
  const duel = viewerState.view.game;
  const left = leftSeat(viewerState);
  const needed = Array.from({ length: duelRulesOf(duel).boutsToWin }, (_, bout) => bout);
  const pips = (seat: Seat): ReactNode => (
    <span className={clsx(styles.pips, sideOf(seat))}>
      {needed.map((bout) => (
        <i key={bout} data-won={bout < duellistAt(duel, seat).bouts || undefined} />
      ))}
    </span>
  );
  return (
    <>
      <span>Duel · Bout {duel.bout}</span>
      <b className={clsx('display', styles.duelScore)}>
        {pips(left)}
        <span className="unseen">Bouts won: </span>
        {duellistAt(duel, left).bouts}–{duellistAt(duel, 1 - left).bouts}
        {pips(1 - left)}
      </b>
    </>
  );
}
