import type { MatchView } from '@lairlands/core';
import type { Duel } from '@lairlands/core/duel';

/**
 * Whether the cards of the Duel on screen can be played. They go dark as soon as the turn has passed, and a choice
 * made for one bout is never spent on the next.
 */
export function isPlayable(shown: Duel, { place, game }: MatchView<'duel'>): boolean {
  return place !== undefined && game?.bout === shown.bout;
}
