import type { Room } from '@lairlands/core/delve';
import type { CSSProperties, ReactNode } from 'react';
import { Portrait } from '../../../art/Portrait.tsx';
import { DungeonIcon } from '../DungeonIcon.tsx';
import styles from './RoomToken.module.css';

/** A room as high as `--token`: its monsters' faces, or else its sign. A harder fight also wears its sign. */
export function RoomToken({ room: { kind, foes } }: { room: Pick<Room, 'kind' | 'foes'> }): ReactNode {
  const faces = kind === 'boss' ? foes.slice(0, 1) : foes;
  return (
    <span className={styles.token} data-room={kind} style={{ '--faces': faces.length } as CSSProperties}>
      {[...faces.entries()].map(([place, foe]) => (
        <Portrait key={place} kind={foe} tint="monster" className={styles.face} />
      ))}
      {kind !== 'fight' && (
        <span className={faces.length > 0 ? styles.badge : styles.sign}>
          <DungeonIcon name={kind} />
        </span>
      )}
    </span>
  );
}
