import type { Conquest, Side } from '@lairlands/core/conquest';
import { Atlas, type Coord } from '@lairlands/core/conquest/map';
import { memo, type ReactNode } from 'react';
import { atEach } from '../geometry.ts';
import { outline } from '../outline.ts';
import { trialsOn } from '../trialsOn.ts';
import styles from './MapMarks.module.css';

/** A pennant in a corner that no figure covers. */
const PENNANT = 'm-37 40v-34l22 9l-19 9v16z';

interface Props {
  readonly state: Conquest;
  readonly side: Side;
  /** Where a selected soldier of that side stands or can go. */
  readonly reach: readonly Coord[] | undefined;
}

/** The tiles that score for a side in a running trial. Pennants line their edge, or stand within a soldier's reach. */
export const TrialGround = memo(function TrialGround({ state, side, reach }: Props): ReactNode {
  const atlas = Atlas.of(state);
  const tiles = new Set(atlas.tiles.filter((at) => trialsOn(state, side, at).length > 0));
  if (tiles.size === 0) return null;
  const flagged = [...tiles].filter(
    (at) => reach?.includes(at) ?? atlas.exits(at).some((next) => !tiles.has(next)),
  );
  return (
    <g className={styles.trial} data-plain={reach ? true : undefined}>
      <path className={styles.trialGround} d={outline(tiles, 0.2)} />
      <path className={styles.trialPennants} d={atEach(flagged, PENNANT)} />
    </g>
  );
});
