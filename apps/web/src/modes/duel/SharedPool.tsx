import type { ReactNode } from 'react';
import { Diorama } from '../../ui/Diorama.tsx';
import { Die } from '../shared/dice/Die.tsx';
import styles from './SharedPool.module.css';

const FACES = [6, 1, 3, 4, 2, 5];

/** The game in a picture: two heroes, each drawing a die from between them. `children` stand under the dice. */
export function SharedPool({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className={styles.sharedPool}>
      <Diorama className={styles.duellist} props={[['figures/thief-blue', 48, 96, 138]]} />
      <div className={styles.between}>
        <div className={styles.drawn} aria-hidden="true">
          {FACES.map((face) => (
            <Die key={face} face={face} />
          ))}
        </div>
        {children}
      </div>
      <Diorama className={styles.duellist} props={[['figures/warrior-red', 56, 96, 128]]} />
    </div>
  );
}
