import { GAMES, type Mode } from '../games/modes.ts';
import type { MatchView } from '../match/view.ts';

/** Who played a finished match, how it ended and with what score: short enough to keep, and the same for all viewers. */
export function endingOf<M extends Mode>({ mode, players, outcome, game }: MatchView<M>): string {
  const standing = game && GAMES[mode].standing(game);
  return JSON.stringify([
    players.map(({ name, bot }) => [name, bot]),
    [outcome?.reason, outcome?.winner, standing?.round],
    standing?.contenders.map(({ name, kind, score }) => [name, kind, score]),
  ]);
}
