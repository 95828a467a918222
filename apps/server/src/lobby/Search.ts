import { type BotLevel, SECOND } from '@lairlands/core';
import type { SeekMessage } from '@lairlands/protocol';
import type { Caller } from '../guests/Caller.ts';

/** A guest whose node has died is not offered to others for longer than this. */
export const PLACE_MS = 4 * SECOND;

export interface Search extends Required<SeekMessage> {
  /** When it began, in uptime. */
  readonly since: number;
}

export interface Found {
  /** The code of the match to come. Without one, the guest does not wait in the store, and must look again. */
  readonly match?: string;
  /** The guest who waited for that match, and whom nobody else can have now. */
  readonly rival?: string;
  /** The built-in level that the guest is to play instead. */
  readonly mark?: BotLevel;
}

/** Where seekers of one kind wait, on whatever nodes. None is given a rival with a block between them. */
export interface WaitingList {
  /** Takes a rival, or else has the guest wait. */
  enter(guest: Caller, search: Search): Promise<Found>;
  /** For each beat of a guest who waits for `match`. It finds nothing if somebody has taken them. */
  stay(guest: Caller, search: Search, match: string): Promise<Found>;
  leave(match: string): Promise<unknown>;
}
