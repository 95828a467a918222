import { PIECE, PIECE_POSES, type PiecePose } from '@lairlands/art/frames';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Icon } from '../../../../art/Icon.tsx';
import { Picture } from '../../../../art/Picture.tsx';
import { TILE } from '../geometry.ts';
import type { Looks } from './looksOf.ts';
import styles from './PieceSprite.module.css';

/** A soldier stands little higher than a row, and so hides no more than the base behind it. */
const SIZE = PIECE.span * 0.56 * TILE;
const BOX = {
  left: -SIZE / 2,
  top: -SIZE * PIECE.foot,
  width: SIZE,
  height: SIZE,
  transformOrigin: `50% ${PIECE.foot * 100}%`,
};

/** The `translate` that brings a pose of the strip into its frame. */
export function shiftTo(pose: PiecePose): string {
  return `${(-100 * PIECE_POSES.indexOf(pose)) / PIECE_POSES.length}%`;
}

/** A figure of the map in one pose, with its feet on the origin. */
export function PieceSprite({ kind, tint, icon, pose = 'idle' }: Looks & { pose?: PiecePose }): ReactNode {
  return (
    <span className={clsx(styles.pieceSprite, tint)} style={BOX} data-sprite>
      <Picture
        name={`pieces/${kind}-${tint}`}
        style={pose === 'idle' ? undefined : { translate: shiftTo(pose) }}
        fallback={<Icon name={icon} />}
      />
    </span>
  );
}
