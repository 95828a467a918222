import { gameOf, type MatchView } from '@lairlands/core';
import type { ShowState } from '../ShowState.ts';
import { type AnyGame, castOf, voiceOf } from './voiceOf.ts';
import { wordOutlook } from './wordLead.ts';
import { wordRemark } from './wordRemark.ts';

/** For a game that has no win chance. */
function wordScore(game: AnyGame, view: MatchView): string {
  const [first = 0, second = 0] = gameOf(view)
    .standing(game)
    .contenders.map(({ score }) => score);
  const name = (seat: number): string => voiceOf(view).nameOf(seat, game);
  if (view.mode === 'hunt') return `${name(0)} has ${first} HP left, and ${name(1)} ${second}.`;
  if (view.mode === 'delve') return `${name(0)} has ${first} HP left.`;
  if (first === second) return `They are level at ${first} all.`;
  return `${name(first > second ? 0 : 1)} leads ${Math.max(first, second)}–${Math.min(first, second)}.`;
}

/** For a late arrival: who and where we are, what has decided it so far, and who is ahead or how it ended. */
export function storyOf({ outlook, remarks }: ShowState, view: MatchView): string[] {
  const game = castOf(view);
  if (!game) return [];
  const voice = voiceOf(view);
  const last = remarks.at(-1);
  const verdict =
    view.outcome && last && 'outcome' in last
      ? wordRemark(last, view)
      : outlook
        ? wordOutlook(outlook, game, view)
        : wordScore(game, view);
  return [voice.setScene(game, view), voice.account(game, remarks), verdict];
}
