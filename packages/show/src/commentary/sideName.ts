import type { MatchView, Seat } from '@lairlands/core';
import { castOf, voiceOf } from './voiceOf.ts';

/** What the commentary calls a side of a game that has begun: a Duel's player, a Conquest's colour, or the hero. */
export function sideName(seat: Seat, view: MatchView): string {
  const game = castOf(view);
  return game ? voiceOf(view).nameOf(seat, game) : '';
}
