import type { Outcome } from '@lairlands/core';
import type { ShowView } from '@lairlands/protocol';
import { createStore, type StoreApi } from 'zustand';

export type Guesses = Pick<ShowView, 'guess' | 'guesses'>;

/** A part of its own, since a mode's result reads it and must not bring the show's code along. */
export function guessStore(): StoreApi<Guesses> {
  return createStore<Guesses>(() => ({ guesses: [0, 0] }));
}

/** How a guess came out. `sides` is how many play: one who plays alone and does not win has lost to the dungeon. */
export function describeGuess(
  { guess, guesses }: Guesses,
  outcome: Outcome,
  sides: number,
): string | undefined {
  if (guess === undefined) return undefined;
  const winner = sides > 1 ? outcome.winner : Number(outcome.winner !== 0);
  if (winner === undefined) return 'Nobody won, so nobody guessed right.';
  const all = guesses[0] + guesses[1];
  const crowd = all > 1 ? ` ${guesses[winner]} of ${all} called it.` : '';
  return `${guess === winner ? 'You guessed right!' : 'You guessed wrong.'}${crowd}`;
}
