import type { Dice } from '../dice/Dice.ts';
import type { Refusal, RefusalCode } from '../refusals.ts';
import type { Ruleset } from './Ruleset.ts';

/** Counted from 0, in order of joining. */
export type Seat = number;
export type Viewer = Seat | 'spectator';

export type EndReason =
  | 'monsterSlain'
  | 'heroFell'
  | 'fled'
  | 'bouts'
  | 'capital'
  | 'glory'
  | 'roundLimit'
  | 'resigned'
  | 'drawAgreed'
  | 'outOfTime'
  | 'left'
  | 'abandoned'
  | 'cancelled'
  | 'expired';

export interface Outcome {
  readonly winner?: Seat;
  readonly reason: EndReason;
}

/** The shapes that one mode deals in. All are plain JSON without `null`. */
export interface GameTypes {
  readonly rules: Ruleset;
  readonly options: object;
  readonly pick: object;
  readonly state: object;
  readonly view: object;
  readonly order: { readonly type: string };
  readonly event: { readonly type: string };
}

export interface Played<T extends GameTypes> {
  readonly ok: true;
  readonly state: T['state'];
  readonly events: readonly T['event'][];
}

export interface Turn {
  /** Grows whenever a new turn begins. */
  readonly number: number;
  readonly seat: Seat;
}

/** One line of the lobby. */
export interface Standing {
  readonly round: number;
  readonly contenders: readonly Contender[];
}

export interface Contender {
  /** Left out for a monster. */
  readonly seat?: Seat;
  readonly name: string;
  readonly kind: string;
  /** What its kind is called, where that may be more than the same word with a capital. */
  readonly title?: string;
  /** Left out when it may not be known. */
  readonly score?: number;
}

/** The one seat that may know of an event, or everyone. */
export type Witness = Seat | 'everyone';

/** Says who sees each kind of event, given the states before and after the order that caused it. */
export type Witnesses<T extends GameTypes> = {
  readonly [K in T['event']['type']]: (
    event: T['event'] & { type: K },
    before: T['state'],
    after: T['state'],
  ) => Witness;
};

export function everyone(): Witness {
  return 'everyone';
}

export interface GameClock<T extends GameTypes> extends Readonly<Ruleset['clock']> {
  /** The milliseconds that a turn gains, once, by coming to this state. */
  extraTime(state: T['state']): number;
  /** The milliseconds that a turn has beyond the usual, if it begins in this state. */
  longerBy?(state: T['state']): number;
}

/** What lets a match begin from a turn of another. */
export interface Positions<T extends GameTypes> {
  /** A state that opens a turn, less all that its players named or planned, and by seat the picks that fit it. */
  take(state: T['state']): { readonly position: T['state']; readonly picks: readonly T['pick'][] };
  /** Stands in for `start`. The picks are those of `take`, but for their names. */
  resume(position: T['state'], picks: readonly T['pick'][]): Played<T>;
}

/** All that a match needs to know about a mode under one ruleset. Every method is pure. */
export interface Game<T extends GameTypes> {
  readonly rules: T['rules'];
  readonly seats: number;
  readonly witnesses: Witnesses<T>;
  readonly clock: GameClock<T>;
  /** Whether what a pick names exists under these rules. */
  admits(pick: T['pick']): boolean;
  /** Why a match with these options does not take a pick that exists. */
  whyNotPick?(options: T['options'], pick: T['pick']): RefusalCode | undefined;
  /** Without a `starter`, the dice choose one. `secret` is the match's, and no view or event may hold it. */
  start(
    options: T['options'],
    picks: readonly T['pick'][],
    dice: Dice,
    starter?: Seat,
    secret?: string,
  ): Played<T>;
  readonly positions?: Positions<T>;
  /** The commitment to its `secret` that a match with these options has published, if it has one. */
  secretCommitment?(options: T['options']): string | undefined;
  /** Plays an order of the seat whose turn it is. */
  play(state: T['state'], order: T['order'], dice: Dice): Played<T> | Refusal;
  turn(state: T['state']): Turn;
  outcome(state: T['state']): Outcome | undefined;
  view(state: T['state'], viewer: Viewer): T['view'];
  /** The orders open to the seat whose turn it is. `play` accepts them all, and perhaps some idle ones too. */
  legalOrders(view: T['view']): T['order'][];
  /** The order that is given for a seat that cannot choose. Repeated, it ends the turn. */
  pass(view: T['view']): T['order'];
  /** How many turns spectators are kept behind. `Infinity` keeps them out until the end. */
  spectatorDelay(options: T['options']): number;
  standing(view: T['view']): Standing;
}

export function witnessOf<T extends GameTypes>(
  witnesses: Witnesses<T>,
  event: T['event'],
  before: T['state'],
  after: T['state'],
): Witness {
  const type: T['event']['type'] = event.type;
  // The table is keyed by type, which the compiler cannot tie back to this very event.
  return witnesses[type](event as never, before, after);
}
