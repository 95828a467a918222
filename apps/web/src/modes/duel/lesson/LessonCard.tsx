import { type ReactNode, useEffect } from 'react';
import { Link } from 'wouter';
import { useApi } from '../../../api/ApiProvider.tsx';
import { newest } from '../../../settings/newest.ts';
import { prefer } from '../../../settings/preferences.ts';
import { ArmedButton } from '../../../ui/ArmedButton.tsx';
import { useNewMatch } from '../../../ui/useNewMatch.ts';
import type { Advice } from './drills.ts';
import styles from './LessonCard.module.css';

export interface Progress {
  /** Counted from 1. */
  readonly step: number;
  readonly steps: number;
  readonly onNext: () => void;
  readonly onRetry: () => void;
}

interface Props {
  readonly title: string;
  readonly advice: Advice;
  readonly progress: Progress;
}

export function LessonCard({ title, advice: { text, verdict }, progress }: Props): ReactNode {
  const { step, steps, onNext, onRetry } = progress;
  return (
    <section className={styles.lessonCard} aria-label="Lesson" data-verdict={verdict}>
      <div aria-live="polite">
        <h2>
          {title}{' '}
          <small className="muted">
            {step} of {steps}
          </small>
        </h2>
        <p>{text}</p>
      </div>
      {verdict === 'failed' && <Onward onClick={onRetry}>Try again</Onward>}
      {verdict === 'passed' && (step < steps ? <Onward onClick={onNext}>Next</Onward> : <Graduation />)}
    </section>
  );
}

function Onward(props: { onClick: () => void; disabled?: boolean; children: string }): ReactNode {
  return <ArmedButton className="button main" autoFocus {...props} />;
}

function Graduation(): ReactNode {
  const api = useApi();
  const { creating, goTo } = useNewMatch();
  useEffect(() => prefer({ knowsDuel: true }), []);
  const play = (): void => void goTo(api.createMatch({ ...newest('duel'), listed: false, bots: ['squire'] }));
  return (
    <div className={styles.graduation}>
      <Onward disabled={creating} onClick={play}>
        Duel the Squire
      </Onward>
      <Link href="/duel" className="link">
        Other rivals
      </Link>
    </div>
  );
}
