import type { Seat } from '@lairlands/core';
import type { MatchLog } from '@lairlands/core/replay';
import { best } from '../../best.ts';
import { type ReviewedTurn, reviewTurn } from './reviewTurn.ts';
import { type ChanceOf, Story, type TurnStart } from './Story.ts';

const TURNS = 3;
/** How many more of a loser's turns are searched for a lesson, if the deciding ones hold none. */
const FURTHER_TURNS = 5;
const LEAST_SWING = 0.01;

export interface ConquestReview {
  readonly seat: Seat;
  readonly curve: readonly TurnStart[];
  /**
   * In order of play, the seat's three turns that, with their replies, moved its chance furthest towards the result.
   * If the Warlord betters none of a loser's, there may be a fourth that it does.
   */
  readonly turns: readonly ReviewedTurn[];
  /** The number of the one that has the most to teach, if the Warlord would have played any otherwise. */
  readonly lesson?: number;
}

/** The places of the seat's turns among `starts`, the most deciding first. */
function rankTurns(story: Story, starts: readonly TurnStart[], winner: Seat | undefined): number[] {
  const swings = starts.slice(0, -1).flatMap(({ seat, chance }, index) => {
    const later = (starts[index + 2] ?? starts[index + 1])?.chance ?? chance;
    return seat === story.seat ? { index, swing: later - chance } : [];
  });
  const towards = swings.filter(({ swing }) => (winner === 0 ? swing : -swing) >= LEAST_SWING);
  // A draw has no direction, and a side may resign although nothing has gone against it.
  const telling = winner === undefined || towards.length === 0 ? swings : towards;
  return telling.toSorted((a, b) => Math.abs(b.swing) - Math.abs(a.swing)).map(({ index }) => index);
}

function weightOf({ differences: [first] }: ReviewedTurn): number {
  return first?.weight ?? 0;
}

/** A large gain from many small differences makes a poor lesson, so the first one's weight counts too. */
function lessonOf(turns: readonly ReviewedTurn[]): ReviewedTurn | undefined {
  const better = turns.filter(({ verdict }) => verdict === 'better');
  const asGood = turns.filter(({ verdict, gain }) => verdict === 'noBetter' && gain > 0);
  return best(better, (turn) => turn.gain * weightOf(turn)) ?? best(asGood, weightOf);
}

/** One side's review of a finished match. It throws a `RangeError` for one that goes on. */
export function reviewConquest(log: MatchLog<'conquest'>, seat: Seat, chanceOf: ChanceOf): ConquestReview {
  const story = new Story(log, seat, chanceOf);
  const curve = story.starts;
  // The leap at a resignation, a draw or a forfeit is no turn's doing, and the turn that it cut short is not judged.
  const playedOut = story.stateAt(curve.at(-1)?.moment ?? 0).outcome !== undefined;
  const starts = playedOut ? curve : curve.slice(0, -1);
  const ranked = rankTurns(story, starts, story.winner);
  const turns = ranked.slice(0, TURNS).map((index) => reviewTurn(story, starts, index));
  for (const index of story.winner === seat ? [] : ranked.slice(TURNS, TURNS + FURTHER_TURNS)) {
    if (turns.some(({ verdict }) => verdict === 'better')) break;
    const further = reviewTurn(story, starts, index);
    if (further.verdict === 'better') turns.push(further);
  }
  return { seat, curve, turns: turns.sort((a, b) => a.index - b.index), lesson: lessonOf(turns)?.turn };
}
