import type { Awaited, Tournament } from '@lairlands/core/tournament';
import type { TournamentRow, TournamentTerms } from '@lairlands/protocol';

/** A match whose board no longer waits for it. It is resigned by an entrant, or else called off. */
export interface Closing extends Awaited {
  readonly resignedBy?: number;
}

/** All there is to know about a tournament. Guests are named by their ids. */
export interface TournamentState {
  readonly id: string;
  readonly terms: Omit<TournamentTerms, 'startsInMinutes'>;
  readonly organiser: string;
  /** Its shuffle and the codes of its matches follow from this. */
  readonly secret: string;
  /** By the clock, as are `startsAt` and `lapsesAt`. */
  readonly createdAt: number;
  readonly startsAt?: number;
  readonly lapsesAt: number;
  readonly entrants: readonly { readonly number: number; readonly guest: string }[];
  /** How many have ever joined. */
  readonly joined: number;
  /** Those who were removed before the start. */
  readonly barred: readonly string[];
  readonly play?: Tournament;
  /** In uptime. */
  readonly nextRoundAt?: number;
  readonly closing: readonly Closing[];
  readonly cancelled?: true;
}

/** A row of a list, with guests' ids in place of names. */
export interface Summary extends Omit<TournamentRow, 'startsInMs'> {
  readonly startsAt?: number;
}

/** What the store finds tournaments by. */
export interface TournamentIndex {
  readonly summary: Summary;
  readonly clockDueAt: number | undefined;
  readonly uptimeDueAt: number | undefined;
  readonly entrants: readonly { readonly guest: string; readonly playing: boolean }[];
  readonly matches: readonly { readonly match: string; readonly closing: boolean }[];
}

export interface StoredTournament {
  readonly state: TournamentState;
  readonly version: number;
  readonly uptimeDueAt: number | undefined;
}
