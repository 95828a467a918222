import { SIDES } from '@lairlands/core/conquest';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Figure } from '../art/Figure.tsx';
import styles from './Matchup.module.css';

export interface Corner {
  readonly hero: string;
  /** Only a shadow of the hero shows: the seat is empty, or its pick is a secret. */
  readonly unknown?: boolean;
  readonly name: ReactNode;
  readonly rating?: ReactNode;
  readonly note?: string;
}

/** Blue and Red face to face, before a match. */
export function Matchup({ corners }: { corners: readonly [Corner, Corner] }): ReactNode {
  return (
    <div className={styles.matchup}>
      {SIDES.map((side, seat) => {
        const { hero, unknown, name, rating, note } = corners[seat] ?? corners[0];
        return (
          <div key={side} className={clsx(styles.corner, side)}>
            <div className={clsx(styles.stand, unknown && styles.unknown)}>
              <Figure kind={hero} tint={side} facesLeft={seat === 1} />
            </div>
            <p className={clsx(styles.namePlate, 'panel glass')}>
              <b className="display">{name}</b>
              {rating && <b className={styles.rating}>{rating}</b>}
              {note && <small className="muted">{note}</small>}
            </p>
          </div>
        );
      })}
    </div>
  );
}
