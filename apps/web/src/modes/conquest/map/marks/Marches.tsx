import type { ReactNode } from 'react';
import { Glyph } from '../../../../art/Icon.tsx';
import type { Command } from '../../useCommand.ts';
import { lineThrough, placeAt } from '../geometry.ts';
import styles from './MapMarks.module.css';

/** Where each of the viewer's marches is bound. The selected unit's whole route is `Aim`'s to draw. */
export function Marches({ command: { state, duties, unit } }: { command: Command }): ReactNode {
  return Object.entries(duties).map(([id, duty]) => {
    const from = state.units[id]?.at;
    return (
      from &&
      duty.type === 'march' && (
        <g key={id}>
          {id !== unit?.id && <path className={styles.markMarch} d={lineThrough([from, duty.to])} />}
          <g transform={`${placeAt(duty.to)} scale(1 1.3)`}>
            <Glyph name="flee" size={40} className={styles.markSite} />
          </g>
        </g>
      )
    );
  });
}
