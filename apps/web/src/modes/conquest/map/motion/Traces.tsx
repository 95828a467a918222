import type { Conquest, Report } from '@lairlands/core/conquest';
import type { ReactNode } from 'react';
import { arc, lineThrough, shift, spotOf } from '../geometry.ts';
import { Plane } from '../Plane.tsx';
import { Ghost } from '../pieces/Ghost.tsx';
import { type Actor, blowOf } from './blowOf.ts';
import { Effects } from './Effects.tsx';
import styles from './Traces.module.css';

/** The figure that an event took off its tile. */
function traceOf(event: Report): Actor | undefined {
  if (event.type === 'wildMoved' || event.type === 'wildSlain') return event.wild;
  return 'unit' in event && ['moved', 'lostSight', 'killed', 'sacrificed'].includes(event.type)
    ? event.unit
    : undefined;
}

/** A past turn over the present map: each event plays again, and moves and blows leave their lines. */
export function Traces({ state, events }: { state: Conquest; events: readonly Report[] }): ReactNode {
  const beats = events.map((event, serial) => ({ serial, event, start: 0, wait: 0 }));
  return (
    <>
      <Plane>
        {beats.map(({ serial, event }) => {
          const from = 'to' in event && traceOf(event)?.at;
          if (from)
            return <path key={serial} className={styles.traceWalk} d={lineThrough([from, event.to])} />;
          const blow = blowOf(event);
          return blow && <path key={serial} className={styles.traceBlow} d={arc(blow.by.at, blow.on.at)} />;
        })}
      </Plane>
      {beats.map(({ serial, event }) => {
        const actor = traceOf(event);
        const fell = event.type === 'killed' || event.type === 'wildSlain';
        return (
          actor && (
            <div key={serial} className={styles.ghost} style={{ translate: shift(spotOf(actor.at)) }}>
              <Ghost state={state} actor={actor} pose={fell ? 'hurt' : 'idle'} />
            </div>
          )
        );
      })}
      <Effects state={state} beats={beats} />
    </>
  );
}
