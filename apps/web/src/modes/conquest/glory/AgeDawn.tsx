import { type Conquest, rulesOf, type Side } from '@lairlands/core/conquest';
import { ageOf, ageTitle, TRIAL_TITLES, trialsOf, worthOfAge } from '@lairlands/core/conquest/ages';
import { wildsOf } from '@lairlands/core/conquest/wilds';
import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { CourtIcon } from '../court/CourtIcon.tsx';
import type { Command } from '../useCommand.ts';
import styles from './AgeDawn.module.css';
import { Score } from './Score.tsx';
import { describeResult } from './standing.ts';

/** From the end of an age until the reader's first turn of the next is over. */
function isDawn(state: Conquest, reader: Side | undefined): boolean {
  const { round, active, starter, outcome } = state;
  const first = round > 1 && ageOf({ ...state, round: round - 1 }) < ageOf(state);
  return first && !outcome && (active === starter || active === reader);
}

function boonsOf(state: Conquest): string {
  const { arts, decrees } = rulesOf(state);
  const kinds = wildsOf(state).map(({ kind }) => kind);
  return [
    kinds.includes('dragon') ? 'The Dragon wakes!' : kinds.length > 0 && 'Raiders are abroad.',
    `Glory counts ×${worthOfAge(state)}.`,
    arts && 'New arts are open.',
    decrees && 'Decrees are ready.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** How the last age was judged and what the new one brings. The first order puts it away. */
export function AgeDawn({ command: { present: state, side, hasOrdered } }: { command: Command }): ReactNode {
  const [readIn, setReadIn] = useState<number>();
  const age = ageOf(state);
  if (hasOrdered || readIn === age || !isDawn(state, side)) return null;
  return (
    <section className={clsx(styles.ageDawn, 'panel glass')} aria-label="A new age">
      <h2>The {ageTitle(state, age)}</h2>
      <button type="button" aria-label="Dismiss" onClick={() => setReadIn(age)}>
        ×
      </button>
      {/* It comes first, since alarms can push the card's foot out of a phone's sight. */}
      <p className={styles.boons}>{boonsOf(state)}</p>
      {trialsOf(state, age - 1).map((trial) => (
        <p key={trial.kind} className={styles.judged}>
          <CourtIcon name={trial.kind} />
          <span>
            {TRIAL_TITLES[trial.kind]}: <b>{describeResult({ state, reader: side }, trial, age - 1)}</b>
          </span>{' '}
          <Score scores={trial} reader={side} verb="win" />
        </p>
      ))}
    </section>
  );
}
