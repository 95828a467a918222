import { STAGE } from '@lairlands/art/frames';
import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import styles from './Figure.module.css';
import { Picture } from './Picture.tsx';
import { PortraitIcon } from './Portrait.tsx';
import type { Tint } from './Tint.ts';

interface Props {
  readonly kind: string;
  readonly tint: Tint;
  readonly facesLeft?: boolean;
  readonly className?: string;
}

/** A hero or monster that stands and breathes, in a square as wide as its class makes it. */
export function Figure({ kind, tint, facesLeft, className }: Props): ReactNode {
  return (
    <span
      className={clsx(styles.figure, tint, facesLeft && styles.mirrored, className)}
      style={{ '--foot-at': `${STAGE.foot * 100}%` } as CSSProperties}
    >
      <Picture name={`figures/${kind}-${tint}`} fallback={<PortraitIcon kind={kind} />} />
    </span>
  );
}
