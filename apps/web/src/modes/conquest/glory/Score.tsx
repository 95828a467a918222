import type { Side } from '@lairlands/core/conquest';
import { leaderOf } from '@lairlands/core/conquest/ages';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { sidesFor } from '../court/reader.ts';
import styles from './Score.module.css';
import { describeLead, type Scores } from './standing.ts';

interface Props {
  readonly scores: Scores;
  readonly reader: Side | undefined;
  /** What the side ahead is said to do. */
  readonly verb?: string;
}

/** Two scores, blue's on a disc and red's on a square. The leader's is filled. */
export function Score({ scores, reader, verb }: Props): ReactNode {
  return (
    <span className={styles.score} role="img" aria-label={describeLead(scores, reader, verb)}>
      {sidesFor(reader).map((side) => (
        <b key={side} className={clsx(side, side === leaderOf(scores) && styles.ahead)}>
          {scores[side]}
        </b>
      ))}
    </span>
  );
}
