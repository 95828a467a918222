import type { Transcript } from './Transcript.ts';

/** What the players and spectators of one match were told, to hold against the store afterwards. */
export interface Ledger {
  readonly match: string;
  readonly transcripts: Transcript[];
  /** The ids of commands that were answered as done. */
  readonly accepted: Set<string>;
  readonly refused: Set<string>;
  /** Lines of chat that were answered as said. No two are alike. */
  readonly said: Set<string>;
}
