import { gameOf, type Mode } from '../games/modes.ts';
import { DAY, MINUTE, SECOND } from '../time.ts';
import { isBrisk } from './isBrisk.ts';
import { type Match, phaseOf } from './Match.ts';

/** How long each wait lasts, besides a turn. */
export const WAITS = {
  /** A challenge in the lobby, with a brisk clock. */
  briskInvite: 30 * MINUTE,
  invite: 3 * DAY,
  briskPick: 3 * MINUTE,
  pick: DAY,
  rematch: 2 * MINUTE,
  /** Until the other player may claim a brisk match. */
  absence: 2 * MINUTE,
} as const;

export function deadlineOf({ deadline, extraTime = 0 }: Match): number | undefined {
  return deadline === undefined ? undefined : deadline + extraTime;
}

/** What a match waits for: a turn by its number, or else by name. */
function awaited<M extends Mode>(match: Match<M>): string | number | undefined {
  if (match.outcome) return typeof match.rematch === 'number' ? 'rematch' : undefined;
  return match.game ? gameOf(match).turn(match.game).number : phaseOf(match);
}

function patienceOf(match: Match): number {
  switch (phaseOf(match)) {
    case 'open':
      return isBrisk(match) && match.listed ? WAITS.briskInvite : WAITS.invite;
    case 'picking':
      return isBrisk(match) ? WAITS.briskPick : WAITS.pick;
    case 'playing':
      return match.clock * SECOND || gameOf(match).clock.abandonedAfter;
    case 'over':
      return WAITS.rematch;
  }
}

/** Starts the clock afresh if a step began a new wait, and grants what time the game adds to a turn. */
export function withDeadline<M extends Mode>(
  before: Match<M> | undefined,
  match: Match<M>,
  now: number,
): Match<M> {
  const wait = awaited(match);
  if (!before || awaited(before) !== wait) {
    return {
      ...match,
      deadline: wait === undefined ? undefined : now + patienceOf(match),
      extraTime: undefined,
      startedAt: match.startedAt ?? (match.game && now),
    };
  }
  const extraTime =
    match.clock && match.game && !match.outcome ? gameOf(match).clock.extraTime(match.game) : 0;
  return extraTime > (match.extraTime ?? 0) ? { ...match, extraTime } : match;
}
