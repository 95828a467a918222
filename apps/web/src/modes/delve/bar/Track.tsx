import { pathOf, type Run } from '@lairlands/core/delve';
import type { ReactNode } from 'react';
import { DungeonIcon } from '../DungeonIcon.tsx';
import styles from './Track.module.css';

/** The floor in a line: the rooms so far, a dot for each to come, and the boss. */
export function Track({ run }: { run: Run }): ReactNode {
  const path = pathOf(run);
  const here = run.stage.type === 'doors' ? path.length : path.length - 1;
  return (
    <span className={styles.track} aria-hidden="true">
      {[...run.map.entries()].map(([row, rooms]) => {
        const room = rooms.length === 1 ? rooms[0] : rooms[path[row] ?? -1];
        return (
          <span key={row} data-when={row < here ? 'past' : row === here ? 'present' : 'future'}>
            {room ? <DungeonIcon name={room.kind} /> : <i />}
          </span>
        );
      })}
    </span>
  );
}
