import type { Seat } from '@lairlands/core';
import type { ViewerState } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { RatingNumber } from '../../ui/ratings/RatingNumber.tsx';
import { useMatchRatings } from './useMatchRatings.ts';

/** The rating with which a player comes to a rated match. */
export function SeatRating({ viewerState, seat }: { viewerState: ViewerState; seat: Seat }): ReactNode {
  const rating = useMatchRatings(viewerState).data?.seats.find((each) => each.seat === seat)?.before;
  return rating ? <RatingNumber of={rating} /> : '…';
}
