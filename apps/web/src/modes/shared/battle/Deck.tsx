import type { Battle } from '@lairlands/core/battle';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './Deck.module.css';

interface Props {
  /** What the cards are played with or for: turns left, or the score. */
  readonly tray: ReactNode;
  /** Small controls after the cards. */
  readonly aside?: ReactNode;
  /** The action cards, or what a watcher has in their place. */
  readonly children: ReactNode;
}

/** A Thief's extra turns have no end, and the tray has. */
const MOST_GEMS = 3;

/** The row along a stage's bottom edge. */
export function Deck({ tray, aside, children }: Props): ReactNode {
  return (
    <div className={styles.deck}>
      <div className={clsx(styles.tray, 'panel glass')}>{tray}</div>
      <div className={styles.hand}>{children}</div>
      {aside && <div className={styles.aside}>{aside}</div>}
    </div>
  );
}

interface TurnsProps {
  readonly battle: Battle;
  /** Beside a count of rounds, it says that the turns are this round's, not the fight's. */
  readonly ofRound?: boolean;
}

export function TurnsLeft({ battle: { turnsLeft, turnsTaken }, ofRound }: TurnsProps): ReactNode {
  const turns = Array.from({ length: turnsTaken + turnsLeft }, (_, turn) => turn);
  return (
    <span className={clsx(styles.turns, ofRound && styles.ofRound)}>
      <span className={styles.gems}>
        {turns.slice(-MOST_GEMS).map((turn) => (
          <i key={turn} data-spent={turn < turnsTaken || undefined} />
        ))}
      </span>
      <span>
        {turnsLeft} {turnsLeft === 1 ? 'turn' : 'turns'} {ofRound ? 'left this round' : 'left'}
      </span>
    </span>
  );
}
