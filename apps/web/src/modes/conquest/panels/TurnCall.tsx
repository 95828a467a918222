import type { Side } from '@lairlands/core/conquest';
import type { ReactNode } from 'react';
import { useFreshEvents } from '../../../match/session/useSession.ts';
import styles from './TurnCall.module.css';

/** Sweeps over the map once as a player's turn begins. */
export function TurnCall({ side }: { side: Side }): ReactNode {
  const began = useFreshEvents().findLast(({ event }) => event.type === 'turnBegan' && event.side === side);
  return (
    began && <i key={began.serial} className={styles.turnCall} data-words="Your turn" aria-hidden="true" />
  );
}
