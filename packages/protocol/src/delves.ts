import type { HeroKind } from '@lairlands/core/battle';
import type { Daily } from '@lairlands/core/delve';
import type { FoeKind, Relic } from '@lairlands/core/fight';

/** How far a finished run came. */
export interface RunResult {
  readonly match: string;
  readonly score: number;
  /** The rooms that were left behind. */
  readonly rooms: number;
  /** Rounds of fighting. */
  readonly rounds: number;
  readonly won: boolean;
}

export interface BoardEntry extends RunResult {
  /** From 1. No two share one. */
  readonly rank: number;
  /** The account's handle. */
  readonly name: string;
  /** It is the run of the guest who asks. */
  readonly own?: true;
}

/** Only accounts are on it. */
export interface DailyBoard {
  /** The first `LIMITS.boardRows`, best first. */
  readonly entries: readonly BoardEntry[];
  /** How many runs are on it in all. */
  readonly total: number;
}

/** The guest's own run of a day. */
export interface DailyRun {
  readonly match: string;
  readonly finished: boolean;
  /** Once it is finished. */
  readonly result?: RunResult;
  /** Of a finished run that is on the board. */
  readonly rank?: number;
  /** Of one that is not, only because its guest has no account. Claiming a handle puts it there. */
  readonly wouldRank?: number;
  /** Why any other finished run is not. */
  readonly unranked?: 'hinted' | 'late' | 'abandoned' | 'second';
}

export interface DailyDay extends Daily {
  readonly rules: number;
  readonly depth: number;
  readonly board: DailyBoard;
  /** Left out until the guest begins one. */
  readonly run?: DailyRun;
}

/** Today's daily Delve, as one guest has it. */
export interface DailyDelve extends DailyDay {
  /** Midnight UTC, in milliseconds since 1970. */
  readonly endsAt: number;
  /** Until then, from the time of this answer. */
  readonly msLeft: number;
  /** Days in a row with a finished daily run. `current` stands until a whole day has been missed. */
  readonly streak: Readonly<{ current: number; best: number }>;
  /** Left out if no server ran yesterday. */
  readonly yesterday?: DailyDay & { readonly seed: string };
}

/** A guest's best run with one hero at one depth. Hinted runs are left out. */
export interface PersonalBest extends RunResult {
  readonly hero: HeroKind;
  readonly depth: number;
}

export interface DelveRecord {
  readonly bests: readonly PersonalBest[];
  /** What the guest's finished runs have met, and have been offered. */
  readonly book: Readonly<{ monsters: readonly FoeKind[]; relics: readonly Relic[] }>;
}
