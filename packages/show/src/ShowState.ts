import type { Seat } from '@lairlands/core';
import type { Coord } from '@lairlands/core/conquest/map';
import type { Outlook } from './chances/Outlook.ts';
import type { Saying } from './commentary/Saying.ts';

/** A moment of a match, as its spectators saw it. */
export interface Mark {
  /** How many events their chronicle had. */
  readonly told: number;
  /** As the lobby counts rounds. */
  readonly round: number;
}

export interface Point extends Mark {
  readonly turn: number;
  /** Whose turn began. */
  readonly seat: Seat;
  readonly chance: number;
}

/** A line of commentary, in ids and numbers. It is said as a turn begins, of the turn before or of how things stand. */
export type Remark = Saying &
  Mark & {
    /** 1 is colour, 2 matters, and 3 turns the match. */
    readonly weight: 1 | 2 | 3;
    /** The side for which it is good news. */
    readonly seat?: Seat;
    /** The tile to look at, in Conquest. */
    readonly at?: Coord;
    /** How many events the chronicle had once the deed was done. One about how things stand has none. */
    readonly deed?: number;
    /** How many of its type came before, so that it is worded otherwise than the last. */
    readonly nth: number;
  };

/** All that a show has made of a match so far. Its lists only grow. */
export interface ShowState {
  readonly outlook?: Outlook;
  /** The chance as each turn began, and at the end. A Delve has a point for each round and each choice of doors. */
  readonly curve: readonly Point[];
  readonly remarks: readonly Remark[];
}
