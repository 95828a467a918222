import type { Conquest, Side } from '@lairlands/core/conquest';
import { Atlas } from '@lairlands/core/conquest/map';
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
  /** One of that side's soldiers is selected. */
  readonly plain: boolean;
}

/** The tiles that score for a side in a running trial. */
export const TrialGround = memo(function TrialGround({ state, side, plain }: Props): ReactNode {
  const tiles = Atlas.of(state).tiles.filter((at) => trialsOn(state, side, at).length > 0);
  if (tiles.length === 0) return null;
  return (
    <g className={styles.trial} data-plain={plain || undefined}>
      <path className={styles.trialGround} d={outline(tiles, 0.2)} />
      <path className={styles.trialPennants} d={atEach(tiles, PENNANT)} />
    </g>
  );
});
