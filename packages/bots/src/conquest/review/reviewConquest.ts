import type { Seat } from '@lairlands/core';
import type { MatchLog } from '@lairlands/core/replay';
import { best } from '../../best.ts';
import { type ReviewedTurn, reviewTurn } from './reviewTurn.ts';
import { type ChanceOf, Story, type TurnStart } from './Story.ts';

const TURNS = 3;
const LEAST_SWING = 0.01;

export interface ConquestReview {
  readonly seat: Seat;
  readonly curve: readonly TurnStart[];
  /** Those of the seat's turns that, with their replies, moved its chance furthest towards the result. In order of play. */
  readonly turns: readonly ReviewedTurn[];
  /** The number of the one that has the most to teach, if the Warlord would have played any otherwise. */
  readonly lesson?: number;
}

function decidingTurns(story: Story, starts: readonly TurnStart[], winner: Seat | undefined): number[] {
  const swings = starts.slice(0, -1).flatMap(({ seat, chance }, index) => {
    const later = (starts[index + 2] ?? starts[index + 1])?.chance ?? chance;
    return seat === story.seat ? { index, swing: later - chance } : [];
  });
  const towards = swings.filter(({ swing }) => (winner === 0 ? swing : -swing) >= LEAST_SWING);
  // A draw has no direction, and a side may resign although nothing has gone against it.
  const telling = winner === undefined || towards.length === 0 ? swings : towards;
  return telling
    .toSorted((a, b) => Math.abs(b.swing) - Math.abs(a.swing))
    .slice(0, TURNS)
    .map(({ index }) => index)
    .sort((a, b) => a - b);
}

function lessonOf(turns: readonly ReviewedTurn[]): ReviewedTurn | undefined {
  const withVerdict = (wanted: ReviewedTurn['verdict']): ReviewedTurn[] =>
    turns.filter(({ verdict }) => verdict === wanted);
  return (
    best(withVerdict('better'), ({ gain }) => gain) ??
    best(
      withVerdict('noBetter').filter(({ gain }) => gain >= 0),
      ({ differences }) => differences[0]?.weight ?? 0,
    )
  );
}

/** One side's review of a finished match. It throws a `RangeError` for one that goes on. */
export function reviewConquest(log: MatchLog<'conquest'>, seat: Seat, chanceOf: ChanceOf): ConquestReview {
  const story = new Story(log, seat, chanceOf);
  const curve = story.starts;
  // The leap at a resignation, a draw or a forfeit is no turn's doing, and the turn that it cut short is not judged.
  const playedOut = story.stateAt(curve.at(-1)?.moment ?? 0).outcome !== undefined;
  const starts = playedOut ? curve : curve.slice(0, -1);
  const turns = decidingTurns(story, starts, story.winner).map((index) => reviewTurn(story, starts, index));
  return { seat, curve, turns, lesson: lessonOf(turns)?.turn };
}
