import type { Command, Match, Patch, Seat, Told } from '@lairlands/core';
import type { Tables } from './Tables.ts';

export type StepRow = Omit<Tables['steps'], 'match_id'>;

/** One accepted command and all that came of it. Step 0 creates the match. */
export interface Step {
  readonly number: number;
  /** In uptime. */
  readonly at: number;
  readonly seat: Seat;
  /** The guest and the id that they gave the command. */
  readonly commandId: string;
  readonly command: Command;
  readonly events: readonly Told[];
  readonly patch: Patch;
}

/** What is still needed of a step once a later snapshot holds its effect. */
export type StepTrace = Pick<Step, 'number' | 'at' | 'seat' | 'commandId' | 'events'>;

/** What the index of matches needs besides the match itself. */
export interface Listing {
  /** By the clock. */
  readonly at: number;
  readonly dueAt: number | undefined;
  readonly host?: { readonly guest: string; readonly address?: string };
  /** Made by quick match. */
  readonly paired?: boolean;
}

export interface Commit {
  readonly id: string;
  readonly step: Step;
  readonly after: Match;
  /** Given only when the index must change with this step. */
  readonly listing?: Listing;
}
