import type { Conquest } from '@lairlands/core/conquest';
import { Atlas, isLand } from '@lairlands/core/conquest/map';
import { type ReactNode, useId } from 'react';
import type { ThreatMap } from '../../useThreats.ts';
import { outline } from '../outline.ts';
import styles from './MapMarks.module.css';

/** The ground that the enemy may strike next turn: hatched where that is likely, and dotted where it is remote. */
export function Threats({ state, threats }: { state: Conquest; threats: ThreatMap }): ReactNode {
  const [hatch, dots] = [useId(), useId()];
  const land = [...threats.keys()].filter((at) => isLand(Atlas.of(state).terrainAt(at)));
  const likely = land.filter((at) => threats.get(at) === 'likely');
  const remote = land.filter((at) => threats.get(at) === 'remote');
  return (
    <>
      <pattern id={hatch} width={22} height={22} patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <rect className={styles.hatch} width={9} height={22} />
      </pattern>
      <pattern id={dots} width={25} height={25} patternUnits="userSpaceOnUse">
        <circle className={styles.dots} cx={12.5} cy={12.5} r={3.5} />
      </pattern>
      <path fill={`url(#${dots})`} d={outline(remote, 0.2)} />
      <path className={styles.markThreat} fill={`url(#${hatch})`} d={outline(likely, 0.2)} />
    </>
  );
}
