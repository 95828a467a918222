import { RATINGS, type RatingPoint } from '@lairlands/protocol';
import { type ReactNode, useId } from 'react';
import { DAY_FORMAT } from '../../ui/dates.ts';
import { matchCount } from '../../ui/ratings/ratingWords.ts';
import styles from './RatingPlot.module.css';

const STEPS = [25, 50, 100, 200, 500];
const MOST_BANDS = 4;

/** Round ratings that enclose these with some room, highest first. */
function rulesFor(lowest: number, highest: number): number[] {
  const step = STEPS.find((each) => highest - lowest <= each * (MOST_BANDS - 1)) ?? 1000;
  const [bottom, top] = [Math.floor(lowest / step - 0.2), Math.ceil(highest / step + 0.2)];
  return Array.from({ length: top - bottom + 1 }, (_, index) => (top - index) * step);
}

interface Props {
  readonly history: readonly RatingPoint[];
  /** It goes back to the player's first rated match, so the line can begin at the starting rating. */
  readonly whole: boolean;
}

/** A rating after each match, in a haze as wide as its deviation. The drawing is 100 by 100, and stretches. */
export function RatingPlot({ history, whole }: Props): ReactNode {
  const glow = useId();
  const [first, last] = [history[0], history.at(-1)];
  if (!first || !last) return null;
  const points = whole ? [RATINGS.start, ...history] : history;
  const ratings = points.map(({ rating }) => Math.round(rating));
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const rules = rulesFor(lowest, highest);
  const [top = 0, bottom = 0] = [rules[0], rules.at(-1)];
  const y = (rating: number): number => Math.max(0, Math.min(100, (100 * (top - rating)) / (top - bottom)));
  const along = (deviations: number): string[] =>
    points.map(
      ({ rating, deviation }, index) =>
        `${(100 * index) / Math.max(1, points.length - 1)} ${y(rating + deviations * deviation)}`,
    );
  const line = along(0);
  const summary = `Over ${matchCount(history.length, 'rated')}, from ${ratings[0]} to ${ratings.at(-1)}. Lowest ${lowest}, highest ${highest}.`;
  return (
    <figure className={styles.ratingPlot}>
      <div className={styles.scale} aria-hidden="true">
        {rules.map((rating) => (
          <span key={rating}>{rating}</span>
        ))}
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={summary}>
        <linearGradient id={glow} x2="0" y2="1">
          <stop className={styles.glow} stopOpacity="0.34" />
          <stop className={styles.glow} stopOpacity="0" offset="1" />
        </linearGradient>
        <path className={styles.haze} d={`M${[...along(1), ...along(-1).reverse()].join('L')}z`} />
        <path className={styles.rule} d={rules.map((rating) => `M0 ${y(rating)}H100`).join('')} />
        <path fill={`url(#${glow})`} d={`M0 100L${line.join('L')}V100z`} />
        <path className={styles.line} d={`M${line.join('L')}`} />
        <path className={styles.peak} d={`M${line[ratings.indexOf(highest)]}h0`} />
        <path className={styles.halo} d={`M${line.at(-1)}h0`} />
        <path className={styles.latest} d={`M${line.at(-1)}h0`} />
      </svg>
      <figcaption>
        <span>{DAY_FORMAT.format(first.at)}</span> <span className={styles.highest}>Peak {highest}</span>{' '}
        <span>{DAY_FORMAT.format(last.at)}</span>
      </figcaption>
    </figure>
  );
}
