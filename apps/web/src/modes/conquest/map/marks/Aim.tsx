import { routeTo } from '@lairlands/core/conquest/advice';
import type { ReactNode } from 'react';
import type { Command } from '../../useCommand.ts';
import { arc, lineThrough, placeAt } from '../geometry.ts';
import type { Pointer } from '../usePointer.ts';
import styles from './MapMarks.module.css';
import { Square } from './Square.tsx';

/** The tile that is pointed at, and the way of that order or of the march that the selected unit is on. */
export function Aim({
  command: { state, unit, duties },
  pointer: { at, intent },
}: {
  command: Command;
  pointer: Pointer;
}): ReactNode {
  const ring = at && <Square at={at} className={styles.markPointed} />;
  if (!unit) return ring;
  const duty = duties.of(unit);
  const plan = intent?.type === 'plan' ? intent.plan : undefined;
  const marching = duty?.type === 'march' ? routeTo(state, unit, duty.to) : [];
  const walking = intent?.type === 'march' ? intent.route : at && intent ? [at] : marching;
  const stops = plan ? (plan.move ? [plan.move.at] : []) : walking;
  return (
    <>
      {ring}
      <path className={styles.aim} d={lineThrough([unit.at, ...stops])} />
      {at && plan && <path className={styles.aimBlow} d={arc(stops.at(-1) ?? unit.at, at)} />}
      {stops.map((stop) => (
        <circle key={stop} className={styles.waypoint} transform={placeAt(stop)} r={13} />
      ))}
    </>
  );
}
