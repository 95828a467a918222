import type { FaultName } from './faults/Fault.ts';

export interface Plan {
  readonly seed: string;
  /** How many are played at once. */
  readonly matches: number;
  /** How many groups of accounts play rated matches and tournaments besides. */
  readonly clubs: number;
  readonly kills: number;
  /** After so many turns, a player resigns. */
  readonly turns: number;
  /** Those of the rig's faults that are wanted. */
  readonly faults: readonly FaultName[];
  /** How long play may take to come back. */
  readonly patienceMs: number;
  readonly breakSaving: boolean;
}
