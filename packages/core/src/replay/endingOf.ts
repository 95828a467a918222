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

/** An ending less its names, which the server may have removed since. */
export function namelessEnding(ending: string): string {
  const [players, outcome, contenders]: unknown[][][] = JSON.parse(ending);
  const unnamed = (rows?: unknown[][]): unknown => rows?.map((row) => row.slice(1));
  return JSON.stringify([unnamed(players), outcome, unnamed(contenders)]);
}
