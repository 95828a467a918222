import type { PiecePose } from '@lairlands/art/frames';
import type { Conquest } from '@lairlands/core/conquest';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Actor } from '../motion/blowOf.ts';
import { looksOf, looksOfMonster } from './looksOf.ts';
import styles from './Piece.module.css';
import { PieceSprite } from './PieceSprite.tsx';
import { sizeOfWild } from './stanceOf.ts';

/** The figure that an event names, and that may be gone from the map. */
export function Ghost({ state, actor, pose }: { state: Conquest; actor: Actor; pose: PiecePose }): ReactNode {
  const isUnit = 'side' in actor;
  const looks = isUnit ? looksOf(state, actor) : looksOfMonster(actor.kind);
  return (
    <div
      className={clsx(looks.tint === 'red' && styles.facesLeft)}
      style={{ scale: isUnit ? 1 : sizeOfWild(actor.kind) }}
    >
      <PieceSprite {...looks} pose={pose} />
    </div>
  );
}
