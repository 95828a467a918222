import { isBrisk, reserveOf, SECOND } from '@lairlands/core';
import type { ReactNode } from 'react';
import { countdownOf } from '../../../match/time/countdownOf.ts';
import { useServerTime } from '../../../match/time/useServerTime.ts';
import type { PoolState } from '../editions.ts';
import styles from './Pool.module.css';

/** The clock where the eyes are: it burns down once for the take, and again, hotter, for the reserve. */
export function Fuse({ view }: { view: PoolState['view'] }): ReactNode {
  const now = useServerTime();
  if (!isBrisk(view) || view.deadline === undefined) return null;
  const reserve = reserveOf(view, view.game.active) ?? 0;
  const { ms, onReserve } = countdownOf(view.deadline - now, reserve);
  const share = ms / (onReserve ? reserve : view.clock * SECOND);
  return (
    <i
      key={`${view.game.turn} ${onReserve}`}
      className={styles.fuse}
      style={{ scale: `${Math.max(0, Math.min(1, share))} 1` }}
      data-reserve={onReserve || undefined}
    />
  );
}
