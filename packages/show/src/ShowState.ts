import type { Seat } from '@lairlands/core';
import type { Outlook } from './chances/Outlook.ts';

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

/** A line of commentary, in ids and numbers. */
export interface Remark extends Mark {
  readonly type: string;
  /** 1 is colour, 2 matters, and 3 turns the match. */
  readonly weight: 1 | 2 | 3;
  /** The side for which it is good news. */
  readonly seat?: Seat;
}

/** All that a show has made of a match so far. Its lists only grow. */
export interface ShowState {
  readonly outlook?: Outlook;
  /** The chance as each turn began, and at the end. */
  readonly curve: readonly Point[];
  readonly remarks: readonly Remark[];
}
