import { routeTo } from '@lairlands/core/conquest/advice';
import type { ReactNode } from 'react';
import type { Command } from '../../useCommand.ts';
import { arc, atEach, lineThrough } from '../geometry.ts';
import type { Pointer } from '../usePointer.ts';
import styles from './MapMarks.module.css';
import { Squares } from './Squares.tsx';

const DOT = 'm-13 0a13 13 0 0 0 26 0a13 13 0 0 0-26 0z';

/** The tile that is pointed at, and the way of that order or of the march that the selected unit is on. */
export function Aim({
  command: { state, unit, duties },
  pointer: { at, intent },
}: {
  command: Command;
  pointer: Pointer;
}): ReactNode {
  const duty = unit && duties[unit.id];
  const plan = intent?.type === 'plan' ? intent.plan : undefined;
  const marching = unit && duty?.type === 'march' ? routeTo(state, unit, duty.to) : [];
  const walking = intent?.type === 'march' ? intent.route : at && intent ? [at] : marching;
  const stops = plan ? (plan.move ? [plan.move.at] : []) : walking;
  return (
    <>
      <Squares tiles={at ? [at] : []} className={styles.markPointed} />
      <path className={styles.aim} d={unit && lineThrough([unit.at, ...stops])} />
      {unit && at && plan && <path className={styles.aimBlow} d={arc(stops.at(-1) ?? unit.at, at)} />}
      <path className={styles.waypoint} d={atEach(stops, DOT)} />
    </>
  );
}
