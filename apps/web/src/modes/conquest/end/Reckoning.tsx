import { ageOf, ageTitle, TRIAL_TITLES, trialsOf } from '@lairlands/core/conquest/ages';
import type { ReactNode } from 'react';
import { KnownArts } from '../arts/KnownArts.tsx';
import { CourtIcon } from '../court/CourtIcon.tsx';
import { nameOf, type Reading, sidesFor } from '../court/reader.ts';
import { Score } from '../glory/Score.tsx';
import { Sources } from '../glory/Sources.tsx';
import { describeResult, isJudged } from '../glory/standing.ts';
import styles from './Reckoning.module.css';

/** How a match with ages was won: its glory by source, its trials and each side's arts. */
export function Reckoning(reading: Reading): ReactNode {
  const { state, reader } = reading;
  const trials = Array.from({ length: ageOf(state) }, (_, index) => index + 1).flatMap((age) =>
    trialsOf(state, age).map((trial) => ({ trial, age })),
  );
  return (
    <div className={styles.reckoning}>
      <div>
        <Sources {...reading} />
      </div>
      <section>
        <h3 className="label">Trials</h3>
        {trials.map(({ trial, age }) => (
          <p key={trial.kind} className={styles.result} title={ageTitle(state, age)}>
            <CourtIcon name={trial.kind} /> <span>{TRIAL_TITLES[trial.kind]}</span>{' '}
            <small className="muted">
              {isJudged(state, age) ? describeResult(reading, trial, age) : 'Never judged'}
            </small>{' '}
            <Score scores={trial} reader={reader} verb={isJudged(state, age) ? 'win' : 'lead'} />
          </p>
        ))}
      </section>
      {sidesFor(reader).map((side) => (
        <section key={side}>
          <h3 className="label">{nameOf(side, reader)} learned</h3>
          <KnownArts state={state} side={side} />
        </section>
      ))}
    </div>
  );
}
