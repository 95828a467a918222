import type { AccountMark, Seat, Verdict } from '@lairlands/core';
import type { RatedMode } from './ratedModes.ts';

/** Its numbers are not rounded. */
export interface Rating {
  readonly rating: number;
  readonly deviation: number;
  /** The rated matches that it rests on. */
  readonly matches: number;
  /** Too unsure for a leaderboard. */
  readonly provisional: boolean;
  /** While it is provisional: about how many more matches against equals would settle it. */
  readonly toGo?: number;
}

export interface RankedRating extends Rating {
  /** Its place on the leaderboard, or a bot's on the ladder, if it has one. */
  readonly rank?: number;
}

/** A rating just after a match. */
export interface RatingPoint {
  readonly rating: number;
  readonly deviation: number;
  /** Milliseconds since 1970. */
  readonly at: number;
}

export type Score = Readonly<Record<'won' | 'lost' | 'drawn', number>>;

/** A player's results with one hero or faction. */
export interface KindScore extends Score {
  readonly kind: string;
}

/** A player's finished matches of one mode. Only `history` leaves out the unrated ones. */
export interface ModeRecord {
  /** The last `RATINGS.historyLength`, oldest first. */
  readonly history: readonly RatingPoint[];
  /** The most played first, as are `factions`. */
  readonly heroes: readonly KindScore[];
  readonly factions: readonly KindScore[];
  /** What the asker has won, lost and drawn against this player. Left out if they have not met. */
  readonly yourScore?: Score;
}

export interface PublicMatch {
  readonly match: string;
  readonly mode: RatedMode;
  readonly seat: Seat;
  readonly verdict: Verdict;
  readonly hero: string;
  readonly rival: { readonly name: string; readonly account?: AccountMark; readonly bot?: true };
  /** Milliseconds since 1970. */
  readonly endedAt: number;
  /** The player's rating, if the match moved it. */
  readonly rated?: { readonly before: number; readonly after: number };
}

export interface Profile {
  /** As its owner wrote it. */
  readonly handle: string;
  /** Only for a bot: the handle of the account that it belongs to. */
  readonly owner?: string;
  /** It is the asker's. */
  readonly own?: true;
  readonly ratings: Readonly<Record<RatedMode, RankedRating>>;
  readonly records: Readonly<Record<RatedMode, ModeRecord>>;
  /** The last `LIMITS.pageRows` listed matches, newest first. */
  readonly recent: readonly PublicMatch[];
}

export interface Leader {
  /** From 1. No two share one. */
  readonly rank: number;
  readonly handle: string;
  readonly rating: number;
  readonly matches: number;
  /** That of their last rated match. */
  readonly hero: string;
  readonly own?: true;
}

export interface Leaderboard {
  /** The first `LIMITS.boardRows`, best first. */
  readonly entries: readonly Leader[];
  /** How many are on it in all. */
  readonly total: number;
  /** For an asker with an account. */
  readonly own?: RankedRating;
}

export interface SeatRating {
  readonly seat: Seat;
  /** Until the match has moved it, this is the present rating. */
  readonly before: Rating;
  readonly after?: Rating;
}

export interface MatchRatings {
  /** A seat that is empty, or whose account is gone, is left out. */
  readonly seats: readonly SeatRating[];
}
