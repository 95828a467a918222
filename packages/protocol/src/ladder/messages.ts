import type { BotLevel } from '@lairlands/core';
import type { Leader, RankedRating } from '../ratings/messages.ts';
import type { RatedMode } from '../ratings/ratedModes.ts';

export interface OwnBot {
  readonly handle: string;
  readonly online: boolean;
  readonly ratings: Readonly<Record<RatedMode, RankedRating>>;
}

/** The server keeps only a hash of the token, so this is the one time that it is shown. */
export interface BotToken {
  readonly handle: string;
  readonly token: string;
}

/** A bot on the ladder. It is `own` if it belongs to the asker. */
export interface Rung extends Leader {
  /** A handle. */
  readonly owner: string;
  readonly provisional: boolean;
  readonly online: boolean;
}

export interface Ladder {
  /** The first `LIMITS.boardRows`, best first. */
  readonly entries: readonly Rung[];
  /** How many bots are on it in all. */
  readonly total: number;
  /** The fixed ratings of the built-in levels. */
  readonly marks: Readonly<Record<BotLevel, number>>;
}
