import type { ReactNode } from 'react';
import { ScrubberMark } from '../../shared/review/ScrubberMark.tsx';
import { useReview } from './useReview.ts';

/** The deciding turns on the replay's scrubber. The review lists them in words. */
export function ReviewMarks({ shareOf }: { shareOf: (moment: number) => number }): ReactNode {
  return useReview().query.data?.turns.map(({ moment, seat }) => (
    <ScrubberMark key={moment} seat={seat} share={shareOf(moment)} />
  ));
}
