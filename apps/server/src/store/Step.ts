import type { Command, Match, Patch, Seat, Told } from '@lairlands/core';

/** One accepted command and all that came of it. Step 0 creates the match. */
export interface Step {
  readonly number: number;
  readonly at: number;
  readonly seat: Seat;
  /** The guest and the id that they gave the command. */
  readonly commandId: string;
  readonly command: Command;
  readonly events: readonly Told[];
  readonly patch: Patch;
}

/** What is still needed of a step once a later snapshot holds its effect. */
export type StepTrace = Pick<Step, 'number' | 'seat' | 'commandId' | 'events'>;

export interface Commit {
  readonly id: string;
  readonly step: Step;
  readonly before?: Match;
  readonly after: Match;
}
