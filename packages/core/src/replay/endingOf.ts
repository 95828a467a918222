import { gameOf, type Mode } from '../games/modes.ts';
import type { MatchView } from '../match/view.ts';

/** Who played a finished match, how it ended and with what score: short enough to keep, and the same for all viewers. */
export function endingOf<M extends Mode>(view: MatchView<M>): string {
  const { players, outcome, game } = view;
  const standing = game && gameOf(view).standing(game);
  return JSON.stringify([
    players.map(({ name, bot }) => [name, bot]),
    [outcome?.reason, outcome?.winner, standing?.round],
    standing?.contenders.map(({ name, kind, score }) => [name, kind, score]),
  ]);
}
