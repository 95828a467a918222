import type { Seat } from '../games/Game.ts';
import { gameOf, type Mode } from '../games/modes.ts';
import type { Match } from './Match.ts';

export type Verdict = 'won' | 'lost' | 'drawn' | 'fled';

/** How a match ended for a seat, with the kinds of its hero and its foe. */
export interface SeatResult {
  readonly verdict: Verdict;
  readonly hero: string;
  readonly foe: string;
}

/** Undefined for a match that counts in no record: unfinished, called off, begun from a position, or against oneself. */
export function resultFor<M extends Mode>(match: Match<M>, seat: Seat): SeatResult | undefined {
  const { game, outcome, players } = match;
  if (
    !game ||
    !outcome ||
    match.from ||
    outcome.reason === 'cancelled' ||
    players[0]?.guest === players[1]?.guest
  )
    return undefined;
  const { contenders } = gameOf(match).standing(gameOf(match).view(game, 'spectator'));
  const kindOf = (own: boolean): string =>
    contenders.find((each) => (each.seat === seat) === own)?.kind ?? '';
  const { winner, reason } = outcome;
  const drawn = winner === undefined && (reason === 'drawAgreed' || reason === 'roundLimit');
  const verdict = winner === seat ? 'won' : drawn ? 'drawn' : reason === 'fled' ? 'fled' : 'lost';
  return { verdict, hero: kindOf(true), foe: kindOf(false) };
}
