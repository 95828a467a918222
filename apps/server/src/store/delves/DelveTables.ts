import type { HeroKind } from '@lairlands/core/battle';
import type { DailyRun } from '@lairlands/protocol';

export interface ResultColumns {
  match_id: string;
  score: number;
  rooms: number;
  rounds: number;
  won: 0 | 1;
}

/** A `void` run ended before its pick, and so showed nothing of the dungeon. */
export type RunStatus = 'begun' | 'void' | 'ranked' | NonNullable<DailyRun['unranked']>;

/** A day is a UTC day, counted from 1970. */
export interface DelveTables {
  delve_bests: ResultColumns & { guest_id: string; hero: HeroKind; depth: number };
  delve_book: { guest_id: string; page: 'monsters' | 'relics'; kind: string };
  /** The daily Delve of each day. Its seed is secret until the day is over. */
  days: { day: number; seed: string; hero: HeroKind; rules: number; depth: number };
  /** `at` is when a run began, until it ends, and then when it ended. */
  daily_runs: ResultColumns & { guest_id: string; day: number; status: RunStatus; at: number };
  /** Each unbroken row of days with a finished run. Those of a merged guest move to the guest they joined. */
  daily_streaks: { guest_id: string; last_day: number; days: number };
}
