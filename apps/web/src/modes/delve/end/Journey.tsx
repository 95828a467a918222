import { counted } from '@lairlands/core';
import { delveRulesOf, ROOM_TITLES, type Run, roomsPerFloor, type Visit } from '@lairlands/core/delve';
import type { CSSProperties, ReactNode } from 'react';
import { RoomToken } from '../map/RoomToken.tsx';
import styles from './Journey.module.css';

/** Every room of the run, floor by floor, with the HP that each fight cost. */
export function Journey({ run }: { run: Run }): ReactNode {
  const rules = delveRulesOf(run);
  const length = roomsPerFloor(rules);
  const describe = ({ kind, foes, lost, rounds }: Visit): string => {
    const band = foes.map((foe) => rules.fight.foes[foe].title).join(', ');
    return `${ROOM_TITLES[kind]}${band && `: ${band}. ${lost} HP lost in ${counted(rounds, 'round')}`}.`;
  };
  return (
    <div className={styles.journey} style={{ '--rooms': length } as CSSProperties}>
      {rules.floors.map(({ id, title }, floor) => {
        const visits = run.visits.slice(floor * length, (floor + 1) * length);
        return (
          <section key={id}>
            <h4 className="label">
              {title}
              {floor > run.floor && ': not reached'}
            </h4>
            {visits.length > 0 && (
              <ol>
                {[...visits.entries()].map(([row, visit]) => (
                  <li key={row} title={describe(visit)}>
                    <RoomToken room={{ kind: visit.kind, foes: visit.foes.slice(0, 1) }} />
                    <b aria-hidden="true" data-unhurt={visit.lost === 0 || undefined}>
                      {visit.foes.length > 0 && (visit.lost > 0 ? `−${visit.lost}` : '0')}
                    </b>
                    <span className="unseen">{describe(visit)}</span>
                  </li>
                ))}
              </ol>
            )}
          </section>
        );
      })}
    </div>
  );
}
