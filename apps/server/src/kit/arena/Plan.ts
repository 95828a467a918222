import type { BotMode } from '@lairlands/bots/kit';
import type { MatchSettings } from '@lairlands/core';

/** What an arena is to play. */
export interface Plan {
  /** Files or levels: two, or one for the Delve. */
  readonly bots: readonly string[];
  readonly mode: BotMode;
  readonly rules: number;
  readonly options: MatchSettings['options'];
  readonly matches: number;
  readonly seed: string;
  readonly timeoutMs: number;
  /** How many matches are played at once. */
  readonly threads: number;
  /** The folder for match files. */
  readonly save: string | undefined;
  readonly json: boolean;
}
