import { GAMES, type MatchView, type Mode } from '@lairlands/core';
import type { Reel } from '@lairlands/core/replay';

/** The scrubber's stops: the first moment of each turn, and the last of all. */
export function stopsOf({ moments }: Reel): number[] {
  const turns = moments.map(({ turn }) => turn);
  return [...turns.keys()].filter((at) => at === 0 || turns[at] !== turns[at - 1] || at === turns.length - 1);
}

export function describeMoment<M extends Mode>(
  { mode, game, outcome }: MatchView<M>,
  roundName: string,
): string {
  if (outcome || !game) return 'The end';
  return `${roundName} ${GAMES[mode].standing(game).round}`;
}
