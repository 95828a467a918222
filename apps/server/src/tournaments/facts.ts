import { sure } from '@lairlands/core';
import {
  type Awaited,
  awaitedMatches,
  isOver,
  isStillIn,
  roundsFor,
  TOURNAMENT_PLAYERS,
  winnerOf,
} from '@lairlands/core/tournament';
import type { TournamentPhase } from '@lairlands/protocol';
import { codeAfter } from '../matches/newCode.ts';
import type { GuestIds } from '../store/GuestStore.ts';
import type { Summary, TournamentIndex, TournamentState } from '../store/tournaments/TournamentState.ts';

export function phaseOf({ cancelled, play }: TournamentState): TournamentPhase {
  if (cancelled) return 'cancelled';
  if (!play) return 'open';
  return isOver(play) ? 'over' : 'underWay';
}

export function isFinished(state: TournamentState): boolean {
  return phaseOf(state) === 'over' || phaseOf(state) === 'cancelled';
}

/** Every node works out the same code for a fixture's match, so it is created once however often that is tried. */
export function codeOf({ id, secret }: TournamentState, { number }: Pick<Awaited, 'number'>): string {
  return codeAfter(`${id} ${number}`, secret);
}

export function awaitedBy({ play, cancelled }: TournamentState): Awaited[] {
  return play && !cancelled ? awaitedMatches(play) : [];
}

export function guestOf({ entrants }: TournamentState, entrant: number): string {
  return sure(entrants.find(({ number }) => number === entrant)?.guest, 'an entrant');
}

function isPlaying(state: TournamentState, entrant: number): boolean {
  return !isFinished(state) && (!state.play || isStillIn(state.play, entrant));
}

/** Guests who have been merged can have several. Then it is the one with the most left to play. */
export function entrantOf(state: TournamentState, ids: GuestIds): number | undefined {
  const own = state.entrants.filter(({ guest }) => ids.includes(guest)).map(({ number }) => number);
  if (own.length < 2) return own[0];
  const hasQuit = (entrant: number): boolean => state.play?.left[entrant] === 'withdrew';
  return (
    own.find((entrant) => isPlaying(state, entrant)) ?? own.find((entrant) => !hasQuit(entrant)) ?? own[0]
  );
}

export function summaryOf(state: TournamentState): Summary {
  const { id, terms, organiser, entrants, play, startsAt } = state;
  const { title, format, mode, rated, bots, capacity } = terms;
  const phase = phaseOf(state);
  const winner = play && phase === 'over' ? winnerOf(play) : undefined;
  const planned =
    play?.length ?? roundsFor(format, Math.max(entrants.length, TOURNAMENT_PLAYERS.least), terms.rounds);
  const round = play?.rounds.length ?? 0;
  return {
    tournament: id,
    title,
    format,
    mode,
    rated,
    bots,
    phase,
    organiser,
    players: entrants.length,
    capacity,
    round,
    rounds: phase === 'over' ? round : planned,
    startsAt: phase === 'open' ? startsAt : undefined,
    winner: winner === undefined ? undefined : guestOf(state, winner),
  };
}

export function indexOf(state: TournamentState): TournamentIndex {
  const summary = summaryOf(state);
  return {
    summary,
    clockDueAt: summary.phase === 'open' ? (state.startsAt ?? state.lapsesAt) : undefined,
    uptimeDueAt: state.nextRoundAt,
    entrants: state.entrants.map(({ guest, number }) => ({ guest, playing: isPlaying(state, number) })),
    matches: [
      ...awaitedBy(state).map((awaited) => ({ match: codeOf(state, awaited), closing: false })),
      ...state.closing.map((closing) => ({ match: codeOf(state, closing), closing: true })),
    ],
  };
}
