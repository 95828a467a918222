import type { Seat } from '../games/Game.ts';
import { gameOf, type Mode, type Modes } from '../games/modes.ts';
import type { Match, MatchSettings, Origin } from './Match.ts';
import { diff } from './patch.ts';

/** The settings of a match that plays on from this one, which must stand at the start of a turn. */
export function playOnFrom<M extends Mode>(match: Match<M>): MatchSettings<M> | undefined {
  const { mode, rules, options, game: state, outcome } = match;
  const game = gameOf(match);
  if (!game.positions || !state || outcome) return undefined;
  const { round } = game.standing(game.view(state, 'spectator'));
  const from = { turn: game.turn(state).number, round, ...game.positions.take(state) };
  return { mode, rules, options, listed: false, from };
}

export function fitsOrigin<M extends Mode>(
  { picks }: Origin<M>,
  seat: Seat,
  pick: Modes[M]['pick'],
): boolean {
  return diff({ ...picks[seat], name: pick.name }, pick) === undefined;
}

export function withoutPosition<M extends Mode>(origin: Origin<M>): Origin<M> {
  const { position, ...rest } = origin;
  return position ? rest : origin;
}
