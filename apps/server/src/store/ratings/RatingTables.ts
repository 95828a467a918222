import type { Mode, Verdict } from '@lairlands/core';
import type { RatedMode } from '@lairlands/protocol';

export interface RatingTables {
  /** As an account's last rated match left it. Idle time makes it provisional at `settled_until`. */
  ratings: {
    guest_id: string;
    mode: RatedMode;
    rating: number;
    deviation: number;
    volatility: number;
    matches: number;
    hero: string;
    rated_at: number;
    settled_until: number;
  };
  /** What a match did to a rating. `number` counts the account's rated matches of the mode, from 1. */
  rated_results: {
    guest_id: string;
    match_id: string;
    mode: RatedMode;
    number: number;
    rating_before: number;
    deviation_before: number;
    rating: number;
    deviation: number;
    at: number;
  };
  /** The accounts that wait for a rated quick match, each with a code for it. Its times are uptime. */
  rated_seekers: {
    mode: string;
    guest_id: string;
    match_id: string;
    rating: number;
    since: number;
    expires_at: number;
  };
  /** Like `tallies`, for a mode whose pick has a faction. */
  faction_tallies: { guest_id: string; mode: Mode; faction: string; verdict: Verdict; matches: number };
}
