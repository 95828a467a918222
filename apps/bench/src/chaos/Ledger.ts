import type { TournamentView } from '@lairlands/protocol';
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

/** The ledger of a match, which is begun if there is none. */
export function ledgerOf(ledgers: Ledger[], match: string): Ledger {
  const known = ledgers.find((ledger) => ledger.match === match);
  if (known) return known;
  const ledger: Ledger = { match, transcripts: [], accepted: new Set(), refused: new Set(), said: new Set() };
  ledgers.push(ledger);
  return ledger;
}

/** What the players of one tournament were told. */
export interface TournamentLedger {
  readonly tournament: string;
  /** The handles of those whose joining was answered. */
  readonly joined: readonly string[];
  /** The one who was to withdraw, if any. */
  readonly quitter: string | undefined;
  readonly views: TournamentView[];
}
