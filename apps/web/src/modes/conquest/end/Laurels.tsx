import { type Conquest, SIDES, type Side } from '@lairlands/core/conquest';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Backdrop } from '../../../art/Backdrop.tsx';
import { Diorama, type Prop } from '../../../ui/Diorama.tsx';
import styles from './Laurels.module.css';

interface Props {
  readonly state: Conquest;
  readonly winner: Side | undefined;
  /** The viewer lost. */
  readonly sombre: boolean;
  readonly title: string;
  readonly why: string;
}

function propOf(state: Conquest, side: Side, winner: Side | undefined): Prop {
  const who = `${state.sides[side].hero.kind}-${side}`;
  if (!winner) return [`figures/${who}`, side === 'blue' ? 26 : 74, 92, 64];
  return side === winner ? [`fighters/${who}`, 34, 94, 72, 'cheer'] : [`fighters/${who}`, 76, 88, 54, 'down'];
}

/** The moment of a result: the winner's hero stands over the loser's. */
export function Laurels({ state, winner, sombre, title, why }: Props): ReactNode {
  return (
    <header className={clsx(styles.laurels, sombre && styles.sombre)} tabIndex={-1}>
      <Backdrop kind="home" />
      <div className={clsx(styles.victor, winner && !sombre && styles.radiant)}>
        <Diorama props={SIDES.map((side) => propOf(state, side, winner))} />
      </div>
      <div className={styles.verdict}>
        <h2 data-long={title.length > 8 || undefined}>{title}</h2>
        <p>{why}</p>
      </div>
    </header>
  );
}
