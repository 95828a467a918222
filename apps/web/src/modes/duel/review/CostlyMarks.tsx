import type { ReactNode } from 'react';
import { ScrubberMark } from '../../shared/review/ScrubberMark.tsx';
import { useReview } from './useReview.ts';

/** The costliest takes on the replay's scrubber. The review lists them in words. */
export function CostlyMarks({ shareOf }: { shareOf: (moment: number) => number }): ReactNode {
  return useReview().data?.flatMap(({ seat, costly }) =>
    costly.map(({ moment }) => <ScrubberMark key={moment} seat={seat} share={shareOf(moment)} />),
  );
}
