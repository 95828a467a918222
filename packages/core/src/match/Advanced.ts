import type { Outcome, Seat } from '../games/Game.ts';
import type { Mode } from '../games/modes.ts';
import { sure } from '../records.ts';
import type { Refusal } from '../refusals.ts';
import type { AccountMark, BotLevel, Match, MatchEvent, Player } from './Match.ts';

export interface Actor {
  readonly guest: string;
  readonly name: string;
  readonly account?: AccountMark;
  readonly bot?: BotLevel;
  /** Needed only by a guest who holds more than one seat. */
  readonly seat?: Seat;
  /** Since when the other player has been away, which a claim rests on. */
  readonly rivalLeftAt?: number;
}

/** An event as it is saved, with the one seat that saw it if the others did not. */
export type Told<M extends Mode = Mode> = MatchEvent<M> & { readonly only?: Seat };

export interface Advanced<M extends Mode = Mode> {
  readonly ok: true;
  /** The seat that the command was played for. */
  readonly seat: Seat;
  readonly match: Match<M>;
  readonly events: readonly Told<M>[];
}

export type Result<M extends Mode> = Advanced<M> | Refusal;

export function advanced<M extends Mode>(match: Match<M>, seat: Seat, ...events: Told<M>[]): Advanced<M> {
  return { ok: true, seat, match, events };
}

export function ended<M extends Mode>({ match, seat, events }: Advanced<M>, outcome: Outcome): Advanced<M> {
  return advanced({ ...match, outcome, drawOffer: undefined }, seat, ...events, { type: 'ended', outcome });
}

export function withPlayer<M extends Mode>(
  match: Match<M>,
  seat: Seat,
  change: Partial<Player<M>>,
): Match<M> {
  return {
    ...match,
    players: match.players.with(seat, { ...sure(match.players[seat], 'a player'), ...change }),
  };
}
