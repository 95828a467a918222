import type { ReactNode } from 'react';
import { Meter } from '../../../ui/Meter.tsx';
import styles from './Inspector.module.css';

/** A unit's or a monster's name and health. */
export function Vitals({ name, hp, full }: { name: string; hp: number; full: number }): ReactNode {
  return (
    <header className={styles.vitals}>
      <h2>{name}</h2>
      <small>
        {hp} / {full} HP
      </small>
      <Meter key={name} value={hp} max={full} />
    </header>
  );
}
