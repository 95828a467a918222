import { gameOf, type Mode } from '../games/modes.ts';
import { refuse } from '../refusals.ts';
import { advanced, ended, type Result, withPlayer } from './Advanced.ts';
import { deadlineOf } from './deadlines.ts';
import type { Match } from './Match.ts';
import { carryOut } from './play.ts';

export const TIMEOUTS_TO_FORFEIT = 3;

/** Does what the match's deadline threatens, if that has passed. */
export function timeOut<M extends Mode>(match: Match<M>, now: number): Result<M> {
  if (now < (deadlineOf(match) ?? Infinity)) return refuse('notDue');
  if (match.outcome) return advanced({ ...match, rematch: undefined }, 0);
  if (!match.game) return ended(advanced(match, 0), { reason: 'expired' });

  const game = gameOf(match);
  const { seat, number } = game.turn(match.game);
  const winner = match.players.length > 1 ? 1 - seat : undefined;
  if (!match.clock) return ended(advanced(match, seat), { winner, reason: 'abandoned' });

  const timeouts = (match.players[seat]?.timeouts ?? 0) + 1;
  const late = advanced(withPlayer(match, seat, { timeouts }), seat, { type: 'timedOut', seat, timeouts });
  if (timeouts >= TIMEOUTS_TO_FORFEIT) return ended(late, { winner, reason: 'outOfTime' });
  let step: Result<M> = late;
  while (step.ok && step.match.game && !step.match.outcome && game.turn(step.match.game).number === number) {
    step = carryOut(step, game.pass(game.view(step.match.game, seat)));
  }
  return step;
}
