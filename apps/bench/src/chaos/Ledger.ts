import type { Table } from '@lairlands/client';

/** What the players and spectators of one match were told, to hold against the store afterwards. */
export interface Ledger {
  readonly match: string;
  readonly tables: Table[];
  /** The ids of commands that were answered as done. */
  readonly accepted: Set<string>;
  readonly refused: Set<string>;
  /** Lines of chat that were answered as said. No two are alike. */
  readonly said: Set<string>;
}
