import type { Match } from '@lairlands/core';
import type { Refused } from '@lairlands/protocol';
import type { GuestIds } from '../store/GuestStore.ts';

/** Holds back a match that has a `secret`, for as long as it would spoil the others that share it. */
export interface Embargo {
  /** Every way of seeing a match asks this. `ids` is called only if it matters who looks. */
  whyNotWatch(match: Match, ids: () => GuestIds | Promise<GuestIds>): Promise<Refused | undefined>;
  /** A file holds the secret itself. */
  whyNoFile(match: Match): Refused | undefined;
}
