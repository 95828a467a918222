import type { Match, Mode } from '@lairlands/core';
import type { Database } from './Tables.ts';

/** A match as it opens or ends, for one of its players. */
export interface Milestone<M extends Mode = Mode> {
  readonly id: string;
  /** The id by which the match names the guest. */
  readonly guest: string;
  readonly match: Match<M>;
  /** By the clock. */
  readonly at: number;
}

/** Writes the tables that one mode has of its own. Each method runs within the transaction of its cause. */
export interface Keeper<M extends Mode> {
  /** It is given each milestone exactly once. */
  keep(db: Database, milestones: readonly Milestone<M>[]): Promise<void>;
  /** `guest` has just been merged into another, and the rows of both are locked. */
  merge(db: Database, guest: string, into: string): Promise<void>;
}
