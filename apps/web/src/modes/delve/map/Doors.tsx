import { delveRulesOf, floorOf, pathOf } from '@lairlands/core/delve';
import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { Backdrop } from '../../../art/Backdrop.tsx';
import { useFreshEvents } from '../../../match/session/useSession.ts';
import { useArming } from '../../../ui/useArming.ts';
import type { StageProps } from '../StageProps.ts';
import { takeFocus } from '../takeFocus.ts';
import { useChoice } from '../useChoice.ts';
import styles from './Doors.module.css';
import { FloorMap } from './FloorMap.tsx';
import { newsOf } from './newsOf.ts';
import { type Place, placesOf } from './placesOf.ts';
import { RoomCard } from './RoomCard.tsx';

/** Between two rooms: the floor's map, on which the player chooses a door. */
export function Doors({ seated: { viewerState, busy }, run, give }: StageProps): ReactNode {
  const { armed } = useArming();
  const [shownId, setShownId] = useState<string>();
  const choice = useChoice();
  const justCame = useFreshEvents().some(({ event }) => event.type === 'descended');
  const places = placesOf(run);
  const doors = places.filter(({ standing }) => standing === 'open');
  const chosen = doors.find(({ lane }) => choice?.type === 'entered' && choice.lane === lane);
  const shown =
    places.find(({ id }) => id === shownId) ?? chosen ?? (doors.length === 1 ? doors[0] : undefined);
  const enter = give && (({ lane }: Place): void => void (armed && !busy && give({ type: 'enter', lane })));

  const floor = floorOf(run);
  const number = `Floor ${run.floor + 1} of ${delveRulesOf(run).floors.length}`;
  const news = newsOf(run, viewerState);
  const arriving = pathOf(run).length === 0;
  return (
    <div className={clsx(styles.doors, !armed && 'early')}>
      <Backdrop kind={floor.id} />
      <div className={styles.chart}>
        <header className={styles.doorsHead}>
          <h2 ref={takeFocus} tabIndex={-1}>
            {floor.title} <small>{number}</small>
          </h2>
          <p>{news}</p>
        </header>
        <FloorMap
          run={run}
          places={places}
          shown={shown}
          chosen={chosen}
          onShow={({ id }) => setShownId(id)}
          onEnter={enter}
        />
        <RoomCard
          run={run}
          place={shown}
          idle={
            <>
              <h3>{give ? 'Choose a door' : `${run.hero.name} is choosing a door`}</h3>
              <p className="muted">Point at any room, or tap it, to see what it holds.</p>
            </>
          }
        >
          {enter && shown?.standing === 'open' && (
            <button type="button" className="button main" onClick={() => enter(shown)}>
              Go in
            </button>
          )}
        </RoomCard>
      </div>
      {arriving && (justCame || run.floor === 0) && (
        <div className={styles.arrival} aria-hidden="true">
          <p className="label">{number}</p>
          <p className="display">{floor.title}</p>
          <p>{news}</p>
        </div>
      )}
    </div>
  );
}
