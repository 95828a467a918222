import { gameOf, type MatchView, type Mode } from '@lairlands/core';
import type { Replay } from '@lairlands/core/replay';
import type { ModeUi } from '../ModeUi.ts';

/** The scrubber's stops: the first moment of each turn, and the last of all. */
export function stopsOf({ moments }: Replay): number[] {
  const turns = moments.map(({ turn }) => turn);
  return [...turns.keys()].filter((at) => at === 0 || turns[at] !== turns[at - 1] || at === turns.length - 1);
}

export function describeMoment<M extends Mode>(
  view: MatchView<M>,
  { roundName, detailOf }: ModeUi<M>,
): string {
  const { mode, rules, game, outcome } = view;
  if (outcome || !game) return 'The end';
  const round = `${roundName} ${gameOf({ mode, rules }).standing(game).round}`;
  return [round, detailOf?.(view)].filter(Boolean).join(', ');
}
