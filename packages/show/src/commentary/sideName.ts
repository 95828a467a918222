import type { MatchView, Seat } from '@lairlands/core';
import { voiceOf } from './voiceOf.ts';

/** What the commentary calls a side of a game that has begun: its hero, or in a Conquest its colour. */
export function sideName(seat: Seat, view: MatchView): string {
  return view.game ? voiceOf(view).nameOf(seat, view.game) : '';
}
