import type { Outcome, Seat } from '../games/Game.ts';
import { gameOf, type Mode, type Modes, RULESETS } from '../games/modes.ts';

export const MATCH_FORMAT = 1;

export const BOT_LEVELS = ['squire', 'knight', 'warlord'] as const;

export type BotLevel = (typeof BOT_LEVELS)[number];

/** What marks a name as the handle of an account: `true` for a person's, and `'bot'` for one that a program plays. */
export type AccountMark = true | 'bot';

export interface MatchSettings<M extends Mode = Mode> {
  readonly mode: M;
  /** The number of its ruleset. Left out, it is 1. */
  readonly rules?: number;
  readonly options: Modes[M]['options'];
  /** Shown in the lobby. Otherwise only those with the link find it. */
  readonly listed: boolean;
  /** Seconds a turn, or 0 for no clock. Left out, it is the mode's usual one. A match with a bot has none. */
  readonly clock?: number;
  /** Who has the first turn. Left out, the dice choose. */
  readonly starter?: Seat;
  /** A seed that several matches share. Only the server sets it, and no view holds it, even after the end. */
  readonly secret?: string;
  /** Its result moves the ratings of its two accounts. */
  readonly rated?: true;
  /** Only the server sets it. */
  readonly tournament?: TournamentTie;
  /** Only the server sets it. */
  readonly from?: Origin<M>;
}

/** Where a match begins that plays on from a turn of another. It counts in no record, and has no rematch. */
export interface Origin<M extends Mode = Mode> {
  readonly turn: number;
  readonly round: number;
  /** By seat, what must be picked. Only the name is free. */
  readonly picks: readonly Modes[M]['pick'][];
  /** Kept until the game starts, and in no view. */
  readonly position?: Modes[M]['state'];
}

/** What makes a match part of a tournament. Such a match cannot be cancelled, and has no rematch. */
export interface TournamentTie {
  readonly id: string;
  /** How many seconds the players have to come and pick. */
  readonly arrival: number;
}

export interface Player<M extends Mode = Mode> {
  readonly guest: string;
  readonly name: string;
  readonly account?: AccountMark;
  /** The names that they played under have been removed, from the log too. */
  readonly renamed?: true;
  readonly bot?: BotLevel;
  readonly pick?: Modes[M]['pick'];
  readonly nonce?: string;
  /** The last turn in which this player offered a draw. */
  readonly offeredIn?: number;
  readonly offeredRematch?: true;
  readonly withdrewRematch?: true;
  /** Has given an order, and so can no longer cancel. */
  readonly ordered?: true;
  /** How many of this player's turns in a row the clock has ended. */
  readonly timeouts?: number;
  /** The milliseconds left of the clock's reserve, once some have been used. */
  readonly reserve?: number;
}

/** All there is to know about a match, secrets included. Viewers only ever get a `MatchView`. */
export interface Match<M extends Mode = Mode> extends MatchSettings<M> {
  readonly format: typeof MATCH_FORMAT;
  readonly rules: number;
  readonly clock: number;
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
  readonly startedAt?: number;
  /** When the present wait ends, but for `extraTime`. */
  readonly deadline?: number;
  readonly extraTime?: number;
  readonly outcome?: Outcome;
  /** The seat that offers one. */
  readonly rematch?: Seat | 'agreed';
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
  | { type: 'join' }
  | { type: 'cancel' | 'resign' | 'offerDraw' | 'declineDraw' | 'claim' }
  | { type: 'offerRematch' }
  | { type: 'declineRematch' }
  | { type: 'pick'; pick: Modes[M]['pick']; nonce?: string }
  | { type: 'order'; order: Modes[M]['order']; place: Place }
  // Only the server gives these.
  | { type: 'rename'; name: string; account?: AccountMark }
  | { type: 'timeOut' }
  | { type: 'callOff' }
  | { type: 'continue'; next: string }
>;

export type TableEvent = Readonly<
  | { type: 'joined' | 'picked' | 'drawOffered' | 'drawDeclined'; seat: Seat }
  | { type: 'timedOut'; seat: Seat; timeouts: number }
  | { type: 'ended'; outcome: Outcome }
>;

export type MatchEvent<M extends Mode = Mode> = TableEvent | Modes[M]['event'];

const TABLE_EVENTS: Record<TableEvent['type'], true> = {
  joined: true,
  picked: true,
  drawOffered: true,
  drawDeclined: true,
  timedOut: true,
  ended: true,
};

/** Whether an event is of the table around a game, and so the same in every mode. */
export function isTableEvent(event: { readonly type: string }): event is TableEvent {
  return event.type in TABLE_EVENTS;
}

/** Whether this version of the game knows a match's format, mode and ruleset. A newer one may have written it. */
export function isPlayable({
  format = MATCH_FORMAT,
  mode,
  rules = 1,
}: {
  readonly format?: number;
  readonly mode: string;
  readonly rules?: number;
}): boolean {
  return (
    format === MATCH_FORMAT &&
    Object.hasOwn(RULESETS, mode) &&
    RULESETS[mode as Mode][rules - 1] !== undefined
  );
}

export function phaseOf(match: Match): Phase {
  if (match.outcome) return 'over';
  if (match.game) return 'playing';
  return match.players.length < gameOf(match).seats ? 'open' : 'picking';
}

export function seatsOf(match: Match, guest: string): Seat[] {
  return match.players.flatMap((player, seat) => (player.guest === guest ? [seat] : []));
}

/** A built-in level, or a bot account. */
export function isBot({ bot, account }: Pick<Player, 'bot' | 'account'>): boolean {
  return bot !== undefined || account === 'bot';
}
