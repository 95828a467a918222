import { type ConquestReview, reviewConquest as review } from '@lairlands/bots/conquest';
import type { Seat } from '@lairlands/core';
import type { MatchLog } from '@lairlands/core/replay';
import { outlookOf } from '@lairlands/show';

/** The bots' review, by the win chance that spectators are shown. */
export function reviewConquest(log: MatchLog<'conquest'>, seat: Seat): ConquestReview {
  return review(log, seat, (view) => outlookOf(view)?.chance);
}
