import { capitalised } from '@lairlands/core';
import type { KindScore, Profile, RatedMode } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Figure } from '../../art/Figure.tsx';
import { Picture } from '../../art/Picture.tsx';
import { ladderPath, leadersPath } from '../../browser/addresses.ts';
import { RatingNumber } from '../../ui/ratings/RatingNumber.tsx';
import { matchCount, toGoText } from '../../ui/ratings/ratingWords.ts';
import styles from './ModeCard.module.css';
import { RatingPlot } from './RatingPlot.tsx';
import { ScoreBar } from './ScoreBar.tsx';

/** All that a profile has of one mode. */
export function ModeCard({ profile, mode }: { profile: Profile; mode: RatedMode }): ReactNode {
  const rating = profile.ratings[mode];
  const { history, heroes, factions, yourScore } = profile.records[mode];
  const { rank, deviation, matches, provisional } = rating;
  const tint = profile.own ? 'blue' : 'red';
  return (
    <section className={clsx(styles.modeCard, 'panel glass')}>
      <div className={styles.standing}>
        <h2>{capitalised(mode)}</h2>
        <p className={styles.rating}>
          <b className="display">
            <RatingNumber of={rating} />
          </b>{' '}
          <small className="muted">
            ± {Math.ceil(deviation)} · {matches > 0 ? matchCount(matches, 'rated') : 'no rated match yet'}
          </small>
        </p>
        {rank && (
          <Link
            href={(profile.owner ? ladderPath : leadersPath)(mode)}
            className={clsx(styles.rank, 'display')}
          >
            <small>Rank</small> {rank}
          </Link>
        )}
      </div>
      <RatingPlot history={history} whole={history.length === matches} />
      {provisional && <p className="muted">Provisional. {!profile.owner && toGoText(rating)}</p>}
      {yourScore && (
        <div className={styles.rivalry}>
          <h3 className="label">Your score against them</h3>
          <b className="display">
            {yourScore.won}–{yourScore.lost}
          </b>
          <ScoreBar score={yourScore} />
        </div>
      )}
      <Kinds title="By hero" scores={heroes}>
        {(kind) => <Figure kind={kind} tint={tint} className={styles.hero} />}
      </Kinds>
      <Kinds title="By faction" scores={factions}>
        {(kind) => <Picture name={`scenery/capital-${kind}-3-${tint}`} className={styles.capital} />}
      </Kinds>
    </section>
  );
}

interface KindsProps {
  readonly title: string;
  readonly scores: readonly KindScore[];
  /** The picture of a kind. */
  readonly children: (kind: string) => ReactNode;
}

function Kinds({ title, scores, children }: KindsProps): ReactNode {
  if (scores.length === 0) return null;
  return (
    <div>
      <h3 className="label">{title}, rated or not</h3>
      <ul className={styles.kinds}>
        {scores.map((score) => (
          <li key={score.kind}>
            {children(score.kind)}
            <b className="display">{capitalised(score.kind)}</b> <ScoreBar score={score} />
          </li>
        ))}
      </ul>
    </div>
  );
}
