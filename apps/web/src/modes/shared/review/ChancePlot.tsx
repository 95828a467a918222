import type { Seat } from '@lairlands/core';
import type { Review } from '@lairlands/core/replay';
import type { ReactNode } from 'react';
import { chanceText } from '../../../ui/chanceText.ts';
import styles from './ChancePlot.module.css';
import { chancesOf } from './summaryOf.ts';

const PLOT = { left: 10, right: 490, top: 10, bottom: 130 };
const RULES = [1, 0.5, 0];

/** The win chance over a fight. A dot is one of the seat's own choices, where it was made. */
export function ChancePlot({
  review,
  seat,
  bouts,
}: {
  review: Review;
  seat: Seat;
  bouts: boolean;
}): ReactNode {
  const { choices } = review;
  const chances = chancesOf(review);
  const x = (index: number): number => PLOT.left + ((PLOT.right - PLOT.left) * index) / choices.length;
  const y = (chance: number): number => PLOT.bottom - (PLOT.bottom - PLOT.top) * chance;
  const line = chances.map((chance, index) => `${x(index)} ${y(chance)}`).join('L');
  return (
    <div className={styles.chancePlot}>
      <div className="muted" aria-hidden="true">
        {RULES.map((chance) => (
          <span key={chance}>{chanceText(chance)}</span>
        ))}
      </div>
      <svg
        viewBox="0 0 500 140"
        role="img"
        aria-label={`Win chance after each choice: ${chances.map((chance) => chanceText(chance)).join(', ')}.`}
      >
        {RULES.map((chance) => (
          <path key={chance} className={styles.rule} d={`M${PLOT.left} ${y(chance)}H${PLOT.right}`} />
        ))}
        {choices.map(
          ({ moment, round }, index) =>
            bouts &&
            round > (choices[index - 1]?.round ?? round) && (
              <path key={moment} className={styles.rule} d={`M${x(index)} ${PLOT.top}V${PLOT.bottom}`} />
            ),
        )}
        <path className={styles.area} d={`M${PLOT.left} ${PLOT.bottom}L${line}V${PLOT.bottom}z`} />
        <path className={styles.line} d={`M${line}`} />
        {choices.map(
          ({ moment, seat: by, cost }, index) =>
            by === seat && (
              <circle
                key={moment}
                className={cost > 0 ? styles.costly : undefined}
                cx={x(index)}
                cy={y(chances[index] ?? 0)}
                r={3 + Math.min(5, 10 * Math.sqrt(cost))}
              />
            ),
        )}
      </svg>
    </div>
  );
}
