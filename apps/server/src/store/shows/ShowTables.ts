import type { Mode } from '@lairlands/core';

export interface ShowTables {
  winner_guesses: { match_id: string; guest_id: string; side: 0 | 1 };
  /** What each channel showed when it was last watched. One that showed nothing has no row. */
  channels: { name: string; match_id: string };
  /** A row is written before its match, so that nodes that race make one. */
  exhibitions: { number: number; mode: Mode; match_id: string };
}
