import type { Seat } from '../games/Game.ts';
import type { Mode } from '../games/modes.ts';
import { refuse } from '../refusals.ts';
import { advanced, type Result, withPlayer } from './Advanced.ts';
import type { Match, MatchSettings } from './Match.ts';

/** Offering while the other's offer stands accepts it. A bot, or one's own other seat, always accepts. */
export function offerRematch<M extends Mode>(match: Match<M>, seat: Seat): Result<M> {
  const [own, rival] = [match.players[seat], match.players[1 - seat]];
  if (!match.outcome) return refuse('matchGoesOn');
  if (!rival) return refuse('noOpponent');
  if (match.tournament) return refuse('inTournament');
  if (match.from) return refuse('playedOn');
  if (match.next || match.rematch === 'agreed') return refuse('alreadyContinued');
  if (match.rematch === 1 - seat || rival.bot || rival.guest === own?.guest)
    return advanced({ ...match, rematch: 'agreed' }, seat);
  if (own?.offeredRematch) return refuse('rematchOffered');
  return advanced({ ...withPlayer(match, seat, { offeredRematch: true }), rematch: seat }, seat);
}

/** Turns down the other's offer, or takes back one's own. */
export function declineRematch<M extends Mode>(match: Match<M>, seat: Seat): Result<M> {
  if (typeof match.rematch !== 'number') return refuse('noRematchOffer');
  const noted = match.rematch === seat ? withPlayer(match, seat, { withdrewRematch: true }) : match;
  return advanced({ ...noted, rematch: undefined }, seat);
}

export function goOn<M extends Mode>(match: Match<M>, seat: Seat, next: string): Result<M> {
  if (!match.outcome) return refuse('matchGoesOn');
  if (match.next) return refuse('alreadyContinued');
  return advanced({ ...match, next, rematch: match.rematch === 'agreed' ? 'agreed' : undefined }, seat);
}

/** The same settings, and the other starter. */
export function rematchOf<M extends Mode>({
  mode,
  rules,
  options,
  listed,
  clock,
  starter,
  rated,
}: Match<M>): MatchSettings<M> {
  const other = starter === undefined ? undefined : 1 - starter;
  return { mode, rules, options, listed, clock, starter: other, ...(rated && { rated }) };
}
