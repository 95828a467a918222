import type { Seat } from '../games/Game.ts';
import { gameOf, type Mode } from '../games/modes.ts';
import { DAY, MINUTE, SECOND } from '../time.ts';
import { withPlayer } from './Advanced.ts';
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

/** The milliseconds of reserve that a seat had when this turn began. Undefined if the clock has no reserve. */
export function reserveOf(
  match: Pick<Match, 'mode' | 'rules' | 'clock'> & {
    readonly players: readonly { readonly reserve?: number }[];
  },
  seat: Seat,
): number | undefined {
  return isBrisk(match) ? (match.players[seat]?.reserve ?? gameOf(match).clock.reserve) : undefined;
}

function turnTimeOf<M extends Mode>(match: Match<M>): number {
  const { clock, turn } = gameOf(match);
  if (!match.clock || !match.game) return clock.abandonedAfter;
  if (!isBrisk(match)) return match.clock * SECOND;
  return (
    match.clock * SECOND +
    (clock.longerBy?.(match.game) ?? 0) +
    (reserveOf(match, turn(match.game).seat) ?? 0)
  );
}

/** Takes what the turn that has just ended ran over from its player's reserve. */
function charged<M extends Mode>(before: Match<M> | undefined, match: Match<M>, now: number): Match<M> {
  if (!before?.game || before.outcome) return match;
  const { seat } = gameOf(before).turn(before.game);
  const left = Math.max(0, (deadlineOf(before) ?? now) - now);
  return left < (reserveOf(before, seat) ?? 0) ? withPlayer(match, seat, { reserve: left }) : match;
}

function patienceOf(match: Match): number {
  switch (phaseOf(match)) {
    case 'open':
      return isBrisk(match) && match.listed ? WAITS.briskInvite : WAITS.invite;
    case 'picking':
      if (match.tournament) return match.tournament.arrival * SECOND;
      return isBrisk(match) ? WAITS.briskPick : WAITS.pick;
    case 'playing':
      return turnTimeOf(match);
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
    const next = charged(before, match, now);
    return {
      ...next,
      deadline: wait === undefined ? undefined : now + patienceOf(next),
      extraTime: undefined,
      startedAt: match.startedAt ?? (match.game && now),
    };
  }
  const extraTime =
    match.clock && match.game && !match.outcome ? gameOf(match).clock.extraTime(match.game) : 0;
  return extraTime > (match.extraTime ?? 0) ? { ...match, extraTime } : match;
}
