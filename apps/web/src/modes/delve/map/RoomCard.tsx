import { delveRulesOf, describeRoom, pathOf, ROOM_TITLES, type Run } from '@lairlands/core/delve';
import { describeTrick } from '@lairlands/core/fight';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Portrait } from '../../../art/Portrait.tsx';
import { DungeonIcon } from '../DungeonIcon.tsx';
import { BandButton } from './BandButton.tsx';
import type { Place } from './placesOf.ts';
import styles from './RoomCard.module.css';

interface Props {
  readonly run: Run;
  readonly place: Place | undefined;
  /** What is said while no room is looked at. */
  readonly idle: ReactNode;
  /** The button that goes in. */
  readonly children?: ReactNode;
}

/** What a room holds, and what it gives or has cost. */
export function RoomCard({ run, place, idle, children }: Props): ReactNode {
  return (
    <section className={clsx(styles.roomCard, 'panel glass')} aria-label="The room">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll. */}
      <div className={styles.contents} aria-live="polite" tabIndex={0}>
        {place ? <Contents run={run} place={place} /> : <div className={styles.idle}>{idle}</div>}
      </div>
      <div className={styles.doings}>
        {place && place.room.foes.length > 0 && <BandButton run={run} foes={place.room.foes} />}
        {children}
      </div>
    </section>
  );
}

function Contents({ run, place: { room, row, standing } }: { run: Run; place: Place }): ReactNode {
  const { fight } = delveRulesOf(run);
  const entered = standing === 'passed' || standing === 'here';
  const visit = entered ? run.visits.at(row - pathOf(run).length) : undefined;
  return (
    <>
      <div className={styles.summary}>
        <h3>
          <DungeonIcon name={room.kind} /> {ROOM_TITLES[room.kind]}
        </h3>{' '}
        <p className="muted">
          {standing === 'closed' && 'Out of reach. '}
          {visit?.rounds ? `It cost ${visit.lost} HP.` : describeRoom(run, room.kind)}
        </p>
      </div>
      {room.foes.length > 0 && (
        <ul className={styles.band}>
          {[...new Set(room.foes)].map((kind) => {
            const { title, trick } = fight.foes[kind];
            const count = room.foes.filter((each) => each === kind).length;
            return (
              <li key={kind}>
                <Portrait kind={kind} tint="monster" />
                <p>
                  <b className="display">
                    {title}
                    {count > 1 && ` ×${count}`}
                  </b>{' '}
                  <em>{trick.title}.</em> {describeTrick(fight, trick)}
                </p>
              </li>
            );
          })}
        </ul>
      )}
    </>
  );
}
