import { rulesOf, type Trial } from '@lairlands/core/conquest';
import {
  ageOf,
  ageTitle,
  describeTrial,
  prizeOf,
  TRIAL_TITLES,
  trialsOf,
  worthOfAge,
} from '@lairlands/core/conquest/ages';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { CourtIcon } from '../court/CourtIcon.tsx';
import { nameOf, type Reading, sidesFor } from '../court/reader.ts';
import { Score } from './Score.tsx';
import { describeResult, describeTimeLeft, isJudged, paceOf } from './standing.ts';
import styles from './Trials.module.css';

/** An age and its trials: their results if it is past, their rules if it is to come, and the race between. */
export function Trials({ age, ...reading }: Reading & { age: number }): ReactNode {
  const { state, reader } = reading;
  const judged = isJudged(state, age);
  const running = age === ageOf(state) && !state.outcome;
  const coming = age > ageOf(state);
  const trials = trialsOf(state, age);
  const firstRound = (age - 1) * (rulesOf(state).ages?.rounds ?? 0) + 1;
  const when = running ? describeTimeLeft(state) : coming ? `From round ${firstRound}` : undefined;
  return (
    <section className={clsx(styles.trials, running && styles.running)}>
      <h3>
        {ageTitle(state, age)}{' '}
        <small>
          {when && `${when} · `}glory ×{worthOfAge(state, age)}
          {when && ` · ${prizeOf(state, age)} a trial`}
        </small>
      </h3>
      {trials.length === 0 && <p className="muted">Its trials are drawn an age ahead.</p>}
      {trials.map((trial) => (
        <p key={trial.kind} className={styles.trial}>
          <CourtIcon name={trial.kind} />
          <b>{TRIAL_TITLES[trial.kind]}</b>{' '}
          {!coming && <Score scores={trial} reader={reader} verb={judged ? 'win' : 'lead'} />}{' '}
          <small className="muted">
            {judged ? describeResult(reading, trial, age) : when ? describeTrial(trial.kind) : 'Never judged'}{' '}
            {running && <Pace trial={trial} {...reading} />}
          </small>
        </p>
      ))}
    </section>
  );
}

function Pace({ state, reader, trial }: Reading & { trial: Trial }): ReactNode {
  const paces = sidesFor(reader).flatMap((side) => {
    const pace = paceOf(state, trial, side);
    return pace === undefined ? [] : `${nameOf(side, reader)} +${pace}`;
  });
  return paces.length > 0 && <b className={styles.pace}>This turn: {paces.join(', ')}.</b>;
}
