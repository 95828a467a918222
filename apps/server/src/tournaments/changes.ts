import { FairDice, shuffled } from '@lairlands/core';
import { isStillIn, leave, mayComeBack, startTournament, tableOf } from '@lairlands/core/tournament';
import type { People } from '../store/tournaments/peopleOf.ts';
import type { TournamentState } from '../store/tournaments/TournamentState.ts';
import { awaitedBy, guestOf, isFinished } from './facts.ts';

/** The most that a tournament remembers of those who were removed before its start. */
const MOST_BARRED = 200;

/** What the changes below need to know from outside. */
export interface Situation {
  readonly clock: number;
  readonly uptime: number;
  readonly people: People;
  /** Known only before the start. */
  readonly ratingOf: (guest: string) => number;
}

/** By rating, and among equals by a shuffle. */
export function start(state: TournamentState, { ratingOf }: Situation): TournamentState {
  const seeds = shuffled(new FairDice(state.secret), state.entrants)
    .sort((one, other) => ratingOf(other.guest) - ratingOf(one.guest))
    .map(({ number }) => number);
  return { ...state, play: startTournament(state.terms.format, seeds, state.terms.rounds) };
}

/** Notes the matches that a change leaves without a board, so that they get ended. */
export function closingWhatIsLeft(
  before: TournamentState,
  after: TournamentState,
  resigner?: number,
): TournamentState {
  const kept = new Set(awaitedBy(after).map(({ number }) => number));
  const closing = awaitedBy(before)
    .filter(({ number }) => !kept.has(number))
    .map((awaited) => ({ ...awaited, resignedBy: awaited.players.find((player) => player === resigner) }));
  return { ...after, closing: [...after.closing, ...closing] };
}

/** Before the start, it is as if they had never joined. */
export function takeOut(
  state: TournamentState,
  entrant: number,
  why: 'withdrew' | 'removed',
): TournamentState {
  if (state.play) return { ...state, play: leave(state.play, entrant, why) };
  return {
    ...state,
    entrants: state.entrants.filter(({ number }) => number !== entrant),
    barred: why === 'removed' ? [...state.barred, guestOf(state, entrant)].slice(-MOST_BARRED) : state.barred,
  };
}

/** Of entrants who have become one person, the best placed stays. Before the start, that is the first to have joined. */
export function withoutDoubles(state: TournamentState, { people }: Situation): TournamentState {
  const { play, entrants } = state;
  const ownerOf = (entrant: number): string => people(guestOf(state, entrant)).id;
  const numbers = entrants.map(({ number }) => number);
  if (isFinished(state) || new Set(numbers.map(ownerOf)).size === numbers.length) return state;
  const contenders = play
    ? tableOf(play)
        .map(({ entrant }) => entrant)
        .filter((entrant) => isStillIn(play, entrant) || mayComeBack(play, entrant))
    : numbers;
  const owners = contenders.map(ownerOf);
  const doubles = contenders.filter((entrant, index) => owners.indexOf(ownerOf(entrant)) < index);
  return closingWhatIsLeft(
    state,
    doubles.reduce((each, entrant) => takeOut(each, entrant, 'withdrew'), state),
  );
}
