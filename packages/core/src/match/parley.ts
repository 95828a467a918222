import type { Seat } from '../games/Game.ts';
import { gameOf, type Mode } from '../games/modes.ts';
import { refuse } from '../refusals.ts';
import { advanced, ended, type Result, withPlayer } from './Advanced.ts';
import { WAITS } from './deadlines.ts';
import { isBrisk } from './isBrisk.ts';
import type { Match } from './Match.ts';

/** Until one's own first move, if no round is lost yet. A hunter cannot, or no monster would ever have to be faced. */
export function mayCancel<M extends Mode>(match: Match<M>, seat: Seat): boolean {
  const { game, outcome, players } = match;
  if (match.tournament) return false;
  if (outcome || !game) return !outcome;
  // A program would patiently call off each ladder match whose opening it did not like.
  if (match.rated && players[seat]?.account === 'bot') return false;
  if (players.length < 2 || players[seat]?.ordered || players[seat]?.timeouts) return false;
  return gameOf(match).standing(gameOf(match).view(game, 'spectator')).round === 1;
}

export function cancel<M extends Mode>(match: Match<M>, seat: Seat): Result<M> {
  return mayCancel(match, seat)
    ? ended(advanced(match, seat), { reason: 'cancelled' })
    : refuse(match.tournament ? 'inTournament' : 'alreadyStarted');
}

/** Ends a tournament's match that its board no longer waits for. It counts in no record. */
export function callOff<M extends Mode>(match: Match<M>): Result<M> {
  if (match.outcome) return refuse('matchOver');
  return match.tournament ? ended(advanced(match, 0), { reason: 'cancelled' }) : refuse('notSeated');
}

export function resign<M extends Mode>(match: Match<M>, seat: Seat): Result<M> {
  if (!match.game) return refuse('notStarted');
  if (match.players.length < 2) return refuse('noOpponent');
  return ended(advanced(match, seat), { winner: 1 - seat, reason: 'resigned' });
}

/** Offering while the other's offer stands accepts it. */
export function offerDraw<M extends Mode>(match: Match<M>, seat: Seat): Result<M> {
  if (!match.game) return refuse('notStarted');
  if (match.players.length < 2) return refuse('noOpponent');
  if (match.drawOffer === 1 - seat) return ended(advanced(match, seat), { reason: 'drawAgreed' });
  const offeredIn = gameOf(match).turn(match.game).number;
  if (match.drawOffer === seat || match.players[seat]?.offeredIn === offeredIn)
    return refuse('alreadyOffered');
  return advanced({ ...withPlayer(match, seat, { offeredIn }), drawOffer: seat }, seat, {
    type: 'drawOffered',
    seat,
  });
}

export function declineDraw<M extends Mode>(match: Match<M>, seat: Seat): Result<M> {
  if (match.drawOffer !== 1 - seat) return refuse('noOffer');
  return advanced({ ...match, drawOffer: undefined }, seat, { type: 'drawDeclined', seat });
}

export function claim<M extends Mode>(match: Match<M>, seat: Seat, rivalAwayMs: number): Result<M> {
  if (!match.game) return refuse('notStarted');
  if (!isBrisk(match)) return refuse('noClaims');
  if (rivalAwayMs < WAITS.absence) return refuse('notAwayLongEnough');
  return ended(advanced(match, seat), { winner: seat, reason: 'left' });
}
