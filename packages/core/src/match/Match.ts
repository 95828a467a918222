import type { Outcome, Seat } from '../games/Game.ts';
import { GAMES, type Mode, type Modes } from '../games/modes.ts';

export const MATCH_FORMAT = 1;

export const BOT_LEVELS = ['squire', 'knight', 'warlord'] as const;

export type BotLevel = (typeof BOT_LEVELS)[number];

export interface MatchSettings<M extends Mode = Mode> {
  readonly mode: M;
  readonly options: Modes[M]['options'];
  /** Shown in the lobby. Otherwise only those with the link find it. */
  readonly listed: boolean;
}

export interface Player<M extends Mode = Mode> {
  readonly guest: string;
  readonly name: string;
  readonly bot?: BotLevel;
  readonly pick?: Modes[M]['pick'];
  readonly nonce?: string;
  /** The last turn in which this player offered a draw. */
  readonly offeredIn?: number;
}

/** All there is to know about a match, secrets included. Viewers only ever get a `MatchView`. */
export interface Match<M extends Mode = Mode> extends MatchSettings<M> {
  readonly format: typeof MATCH_FORMAT;
  readonly seed: string;
  readonly commitment: string;
  /** By seat. */
  readonly players: readonly Player<M>[];
  readonly game?: Modes[M]['state'];
  /** How many orders this turn has had. */
  readonly orders: number;
  /** How many steps have rolled dice. Each one reads a stream of its own. */
  readonly rolls: number;
  readonly drawOffer?: Seat;
  readonly outcome?: Outcome;
  /** The match that its players went on to. */
  readonly next?: string;
}

export type Phase = 'open' | 'picking' | 'playing' | 'over';

/** Where in a match an order belongs. */
export interface Place {
  readonly turn: number;
  readonly order: number;
}

export type Command<M extends Mode = Mode> = Readonly<
  | { type: 'join' | 'cancel' | 'resign' | 'offerDraw' | 'declineDraw' }
  | { type: 'pick'; pick: Modes[M]['pick']; nonce?: string }
  | { type: 'order'; order: Modes[M]['order']; place: Place }
  | { type: 'continue'; next: string }
>;

export type TableEvent = Readonly<
  | { type: 'joined' | 'picked' | 'drawOffered' | 'drawDeclined'; seat: Seat }
  | { type: 'ended'; outcome: Outcome }
>;

export type MatchEvent<M extends Mode = Mode> = TableEvent | Modes[M]['event'];

export function phaseOf(match: Match): Phase {
  if (match.outcome) return 'over';
  if (match.game) return 'playing';
  return match.players.length < GAMES[match.mode].seats ? 'open' : 'picking';
}

export function seatsOf(match: Match, guest: string): Seat[] {
  return match.players.flatMap((player, seat) => (player.guest === guest ? [seat] : []));
}
