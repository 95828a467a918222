import { sideOf } from '@lairlands/core/conquest';
import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import styles from './CostlyMarks.module.css';
import { useReview } from './useReview.ts';

/** The costliest takes on the replay's scrubber: blue's above it and red's below. The review lists them in words. */
export function CostlyMarks({ shareOf }: { shareOf: (moment: number) => number }): ReactNode {
  return useReview().data?.flatMap(({ seat, costly }) =>
    costly.map(({ moment }) => (
      <i
        key={moment}
        className={clsx(styles.costlyMark, sideOf(seat))}
        style={{ '--share': shareOf(moment) } as CSSProperties}
      />
    )),
  );
}
