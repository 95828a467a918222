import type { Conquest, Figure } from '@lairlands/core/conquest';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Glyph, type IconName, iconOr } from '../../../art/Icon.tsx';
import styles from './Pieces.module.css';

type SideAndKind = Pick<Figure, 'side' | 'kind'>;

const SHAPES = {
  blue: 'M0-21a21 21 0 1 0 0 42a21 21 0 1 0 0-42z',
  red: 'M-19-20h38V0C19 12 10 19 0 23C-10 19-19 12-19 0z',
};

export function iconOf(state: Conquest, { side, kind }: SideAndKind): IconName {
  if (kind === 'hero') return iconOr(state.sides[side].hero.kind, 'swords');
  return kind === 'warrior' ? 'swordsman' : kind;
}

/** A unit's counter. The sides differ in shape as well as in colour. */
export function Token({ side, kind, icon }: SideAndKind & { icon: IconName }): ReactNode {
  return (
    <g className={clsx(styles.token, side)} data-kind={kind}>
      <ellipse className={styles.shadow} cy={21} rx={17} ry={5} />
      {kind === 'hero' && <path className={styles.crown} d="M-10-19-12-30l6 4 6-7 6 7 6-4-2 11z" />}
      <path className={styles.tokenBody} d={SHAPES[side]} />
      <Glyph name={icon} size={29} className={styles.tokenFace} />
    </g>
  );
}

export function HealthBar({ share }: { share: number }): ReactNode {
  return (
    <g transform="translate(-16 21)">
      <rect className={styles.healthTrack} x={-1} y={-1} width={34} height={7} rx={3.5} />
      <rect
        className={share < 0.35 ? clsx(styles.healthFill, styles.low) : styles.healthFill}
        style={{ width: Math.max(2, 32 * share) }}
        height={5}
        rx={2.5}
      />
    </g>
  );
}
