import type { TournamentView } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { roundName } from '../words.ts';
import styles from './RoundPicker.module.css';

interface Props {
  readonly view: TournamentView;
  /** From 0. */
  readonly round: number;
  readonly onPick: (round: number) => void;
}

export function RoundPicker({ view, round, onPick }: Props): ReactNode {
  const step = (label: string, sign: string, to: number): ReactNode => (
    // Not `disabled`, which would drop the focus at the last round.
    <button
      type="button"
      className="button"
      aria-label={label}
      aria-disabled={!view.boards[to]}
      onClick={() => view.boards[to] && onPick(to)}
    >
      {sign}
    </button>
  );
  return (
    <div className={styles.roundPicker}>
      {step('Earlier round', '‹', round - 1)}
      <h2 aria-live="polite">{roundName(view, round + 1)}</h2>
      {step('Later round', '›', round + 1)}
    </div>
  );
}
