import { floorOf, type Run } from '@lairlands/core/delve';
import { type ReactNode, useState } from 'react';
import { Dialog } from '../../../ui/Dialog.tsx';
import styles from './Doors.module.css';
import { FloorMap } from './FloorMap.tsx';
import { placesOf } from './placesOf.ts';
import { RoomCard } from './RoomCard.tsx';

/** The floor's map, to look at from inside a room. */
export function MapDialog({ run, onClose }: { run: Run; onClose: () => void }): ReactNode {
  const [shownId, setShownId] = useState<string>();
  const places = placesOf(run);
  const shown = places.find(({ id }) => id === shownId);
  return (
    <Dialog label="Map" className={styles.mapDialog} onClose={onClose}>
      <div className={styles.chart}>
        <div className={styles.dialogHead}>
          <h2>{floorOf(run).title}</h2>
          <button type="button" className="button" onClick={onClose}>
            Close
          </button>
        </div>
        <FloorMap run={run} places={places} shown={shown} onShow={({ id }) => setShownId(id)} />
        <RoomCard
          run={run}
          place={shown}
          idle={<p className="muted">Choose a room to see what it holds.</p>}
        />
      </div>
    </Dialog>
  );
}
