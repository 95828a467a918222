import type { PiecePose } from '@lairlands/art/frames';
import type { Conquest, Figure } from '@lairlands/core/conquest';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { looksOf } from './looksOf.ts';
import styles from './Piece.module.css';
import { PieceSprite } from './PieceSprite.tsx';

/** The figure of a unit that an event names, and that may be gone from the map. */
export function Ghost({ state, unit, pose }: { state: Conquest; unit: Figure; pose: PiecePose }): ReactNode {
  return (
    <div className={clsx(unit.side === 'red' && styles.facesLeft)}>
      <PieceSprite {...looksOf(state, unit)} pose={pose} />
    </div>
  );
}
