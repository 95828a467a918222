import type { Conquest, Report } from '@lairlands/core/conquest';
import type { ReactNode } from 'react';
import { arc, lineThrough, shift, spotOf } from '../geometry.ts';
import { Plane } from '../Plane.tsx';
import { Ghost } from '../pieces/Ghost.tsx';
import { Effects } from './Effects.tsx';
import styles from './Traces.module.css';

/** A past turn over the present map: each event plays again, and moves and blows leave their lines. */
export function Traces({ state, events }: { state: Conquest; events: readonly Report[] }): ReactNode {
  const beats = events.map((event, serial) => ({ serial, event, start: 0, wait: 0 }));
  return (
    <>
      <Plane>
        {beats.map(({ serial, event }) => {
          if (event.type === 'moved')
            return (
              <path key={serial} className={styles.traceWalk} d={lineThrough([event.unit.at, event.to])} />
            );
          return (
            event.type === 'struck' && (
              <path key={serial} className={styles.traceBlow} d={arc(event.unit.at, event.target.at)} />
            )
          );
        })}
      </Plane>
      {beats.map(
        ({ serial, event }) =>
          (event.type === 'moved' || event.type === 'lostSight' || event.type === 'killed') && (
            <div key={serial} className={styles.ghost} style={{ translate: shift(spotOf(event.unit.at)) }}>
              <Ghost state={state} unit={event.unit} pose={event.type === 'killed' ? 'hurt' : 'idle'} />
            </div>
          ),
      )}
      <Effects state={state} beats={beats} />
    </>
  );
}
