import { STAGE, STAGE_POSES, type StagePose } from '@lairlands/art/frames';
import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { Picture } from '../../../art/Picture.tsx';
import { PortraitIcon } from '../../../art/Portrait.tsx';
import type { Tint } from '../../../art/Tint.ts';
import styles from './Sprite.module.css';

interface Props {
  readonly kind: string;
  readonly tint: Tint;
  readonly pose: StagePose;
  readonly className?: string;
}

/** One pose of a fighter's strip, `--size` wide, with its feet on its parent's bottom left corner. */
export function Sprite({ kind, tint, pose, className }: Props): ReactNode {
  const frame = {
    '--pose': STAGE_POSES.indexOf(pose),
    '--strike-pose': STAGE_POSES.indexOf('strike'),
    '--poses': STAGE_POSES.length,
    '--feet': STAGE.foot,
  };
  return (
    <span className={clsx(styles.sprite, tint, className)} style={frame as CSSProperties} data-pose={pose}>
      <Picture name={`fighters/${kind}-${tint}`} fallback={<PortraitIcon kind={kind} />} />
    </span>
  );
}
