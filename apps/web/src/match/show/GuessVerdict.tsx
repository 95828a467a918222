import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useSession, useShown } from '../session/useSession.ts';
import styles from './Crowd.module.css';
import { describeGuess, guessStore } from './guesses.ts';

/** Once the end is on screen, whether this spectator guessed the winner. */
export function GuessVerdict(): ReactNode {
  const guesses = useStore(useSession().partsOf(guessStore));
  const { outcome, players } = useShown(({ viewerState }) => viewerState.view);
  const words = outcome && describeGuess(guesses, outcome, players.length);
  return (
    words && (
      <p className={styles.verdict} title={words}>
        {words}
      </p>
    )
  );
}
