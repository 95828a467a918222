import { gameOf, type MatchView, type Mode } from '@lairlands/core';
import type { Replay } from '@lairlands/core/replay';
import type { ModeUi } from '../ModeUi.ts';
import { turnStartsOf } from '../session/ReplayPlayer.ts';

/** The scrubber's stops: the first moment of each turn, and the last of all. */
export function stopsOf(replay: Replay): number[] {
  return [...new Set([...turnStartsOf(replay), replay.moments.length - 1])];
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
