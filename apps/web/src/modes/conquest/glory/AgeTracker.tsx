import { rulesOf } from '@lairlands/core/conquest';
import {
  ageOf,
  ageTitle,
  describeTrial,
  roundsLeftInAge,
  TRIAL_TITLES,
  trialsOf,
  worthOfAge,
} from '@lairlands/core/conquest/ages';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { CourtIcon } from '../court/CourtIcon.tsx';
import type { Reading } from '../court/reader.ts';
import styles from './AgeTracker.module.css';
import { Score } from './Score.tsx';
import { describeTimeLeft, paceOf } from './standing.ts';

/** The age, and who is winning each of its trials. */
export function AgeTracker({ state, reader }: Reading): ReactNode {
  const rounds = rulesOf(state).ages?.rounds ?? 0;
  const left = roundsLeftInAge(state);
  return (
    <span className={styles.ageTracker}>
      <span className={styles.age}>
        <b className="display">
          {ageTitle(state, ageOf(state))} <span className="unseen">, glory</span>
          <span className={styles.worth}>×{worthOfAge(state)}</span>
        </b>{' '}
        <small className={left === 0 ? 'problem' : 'muted'}>{describeTimeLeft(state)}</small>
      </span>{' '}
      <span className={styles.rounds}>
        {Array.from({ length: rounds }, (_, index) => rounds - 1 - index).map((after) => (
          <i key={after} className={clsx(after >= left && styles.begun)} />
        ))}
      </span>
      {trialsOf(state).map((trial) => {
        const pace = reader && !state.outcome && paceOf(state, trial, reader);
        return (
          <span key={trial.kind} className={styles.race} title={describeTrial(trial.kind)}>
            <CourtIcon name={trial.kind} />
            <span className={styles.raceName}>{TRIAL_TITLES[trial.kind]}</span>{' '}
            {!!pace && (
              <small className={styles.gain}>
                +{pace}
                <span className="unseen"> this turn</span>
              </small>
            )}{' '}
            <Score scores={trial} reader={reader} />
          </span>
        );
      })}
    </span>
  );
}
