import { type ConquestReview, type ReviewedTurn, reviewConquest as review } from '@lairlands/bots/conquest';
import type { Seat } from '@lairlands/core';
import { type MatchLog, replayOf } from '@lairlands/core/replay';
import { outlookOf, type Reason } from '@lairlands/show';

export interface ExplainedTurn extends ReviewedTurn {
  /** What grew most in the direction in which the chance moved. */
  readonly reason?: Reason;
}

export interface ExplainedReview extends ConquestReview {
  readonly turns: readonly ExplainedTurn[];
}

function mostGrown(
  before: readonly Reason[],
  after: readonly Reason[],
  direction: number,
): Reason | undefined {
  const pullOf = (reasons: readonly Reason[], { factor }: Reason): number =>
    reasons.reduce((sum, each) => sum + (each.factor === factor ? each.pull * direction : 0), 0);
  const growthOf = (reason: Reason): number => pullOf(after, reason) - pullOf(before, reason);
  return after
    .filter((reason) => reason.pull * direction > 0 && growthOf(reason) > 0)
    .sort((a, b) => growthOf(b) - growthOf(a))[0];
}

/** The bots' review, by the win chance that spectators are shown and with its reasons. */
export function reviewConquest(log: MatchLog<'conquest'>, seat: Seat): ExplainedReview {
  const reviewed = review(log, seat, (view) => outlookOf(view)?.chance);
  const { moments } = replayOf(log, 'spectator');
  const turns = reviewed.turns.map((turn) => {
    const [before, after] = [turn.index, turn.index + turn.chances.length - 1].map((index) => {
      const view = moments[reviewed.curve[index]?.moment ?? -1]?.view;
      return view && outlookOf(view);
    });
    const reason =
      before && after && mostGrown(before.reasons, after.reasons, Math.sign(after.chance - before.chance));
    return { ...turn, reason };
  });
  return { ...reviewed, turns };
}
