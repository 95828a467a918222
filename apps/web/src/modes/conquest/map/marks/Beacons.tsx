import type { Coord } from '@lairlands/core/conquest/map';
import type { ReactNode } from 'react';
import { shift, spotOf } from '../geometry.ts';
import styles from './Beacons.module.css';

/** The tiles that the guide points at. */
export function Beacons({ tiles }: { tiles: readonly Coord[] }): ReactNode {
  return [...new Set(tiles)].map((at) => (
    <svg
      key={at}
      className={styles.beacon}
      style={{ translate: shift(spotOf(at)) }}
      viewBox="0 0 44 48"
      aria-hidden="true"
    >
      <path d="M22 45 3 21h11V3h16v18h11z" />
    </svg>
  ));
}
