import { deadlineOf, type Match, SECOND } from '@lairlands/core';
import { awaitedBot, isExhibition } from './botSeats.ts';

/** The node that wrote a step carries on from it. Another takes over when this long has brought no more. */
export const TAKEOVER_MS = 5 * SECOND;

export function awaitsRematch({ rematch, next }: Match): boolean {
  return rematch === 'agreed' && !next;
}

/** When some node must look at a match again, if its last step was at `steppedAt`. */
export function dueAt(match: Match, steppedAt: number): number | undefined {
  if (isExhibition(match)) return undefined;
  return awaitedBot(match) !== undefined || awaitsRematch(match)
    ? steppedAt + TAKEOVER_MS
    : deadlineOf(match);
}
