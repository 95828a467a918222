import { GAMES, type MatchView, type Mode } from '@lairlands/core';
import type { Reel } from '@lairlands/core/replay';

function turnOf<M extends Mode>({ mode, game }: MatchView<M>): { number: number; round: number } | undefined {
  // Whose turn it is can be read from any view.
  return game && { number: GAMES[mode].turn(game as never).number, round: GAMES[mode].standing(game).round };
}

/** The scrubber's stops: the first moment of each turn, and the last of all. */
export function stopsOf({ moments }: Reel): number[] {
  const turns = moments.map(({ view }) => turnOf(view)?.number);
  return [...turns.keys()].filter((at) => at === 0 || turns[at] !== turns[at - 1] || at === turns.length - 1);
}

export function describeMoment(view: MatchView): string {
  return view.outcome ? 'The end' : `${view.mode === 'duel' ? 'Bout' : 'Round'} ${turnOf(view)?.round}`;
}
