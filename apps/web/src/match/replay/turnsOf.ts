import { gameOf, type MatchView, type Mode } from '@lairlands/core';
import type { Replay } from '@lairlands/core/replay';

/** The scrubber's stops: the first moment of each turn, and the last of all. */
export function stopsOf({ moments }: Replay): number[] {
  const turns = moments.map(({ turn }) => turn);
  return [...turns.keys()].filter((at) => at === 0 || turns[at] !== turns[at - 1] || at === turns.length - 1);
}

export function describeMoment<M extends Mode>(
  { mode, rules, game, outcome }: MatchView<M>,
  roundName: string,
): string {
  if (outcome || !game) return 'The end';
  return `${roundName} ${gameOf({ mode, rules }).standing(game).round}`;
}
