import { MINUTE, SECOND } from '@lairlands/core';
import { isOver, isRoundOver, nextRound, TOURNAMENT_PLAYERS } from '@lairlands/core/tournament';
import { TOURNAMENT_WAITS } from '@lairlands/protocol';
import type { TournamentState } from '../store/tournaments/TournamentState.ts';
import { type Situation, start } from './changes.ts';

/** A start that is found later than this was missed in an outage. */
const LATE_MS = 30 * SECOND;
/** How long the players then have to find their way back. */
export const POSTPONED_MS = 5 * MINUTE;

function whileOpen(state: TournamentState, situation: Situation): TournamentState {
  const { startsAt, lapsesAt, entrants } = state;
  const { clock } = situation;
  if (startsAt === undefined) return clock < lapsesAt ? state : { ...state, cancelled: true };
  if (clock < startsAt) return state;
  if (clock > startsAt + LATE_MS) return { ...state, startsAt: clock + POSTPONED_MS };
  return entrants.length < TOURNAMENT_PLAYERS.least
    ? { ...state, startsAt: undefined }
    : start(state, situation);
}

/** Does all that the time and the results call for: the start, the breather after a round, and the next round. */
export function byTime(state: TournamentState, situation: Situation): TournamentState {
  const { play, cancelled, nextRoundAt } = state;
  if (!play && !cancelled) return whileOpen(state, situation);
  if (!play || cancelled || !isRoundOver(play) || isOver(play)) return { ...state, nextRoundAt: undefined };
  // Nobody needs a rest after a round in which there was no match.
  const hadMatches = play.rounds.at(-1)?.some(({ fixtures }) => fixtures.length > 0);
  const dueAt = nextRoundAt ?? situation.uptime + (hadMatches ? TOURNAMENT_WAITS.breather : 0);
  if (situation.uptime < dueAt) return { ...state, nextRoundAt: dueAt };
  return byTime({ ...state, play: nextRound(play), nextRoundAt: undefined }, situation);
}
