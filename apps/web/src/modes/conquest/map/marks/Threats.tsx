import type { Coord } from '@lairlands/core/conquest/map';
import { type ReactNode, useId } from 'react';
import { outline } from '../outline.ts';
import styles from './MapMarks.module.css';

/** The ground that the enemy may strike next turn. */
export function Threats({ tiles }: { tiles: readonly Coord[] }): ReactNode {
  const hatch = useId();
  return (
    <>
      <pattern id={hatch} width={22} height={22} patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <rect className={styles.hatch} width={9} height={22} />
      </pattern>
      <path className={styles.markThreat} fill={`url(#${hatch})`} d={outline(tiles, 0.2)} />
    </>
  );
}
