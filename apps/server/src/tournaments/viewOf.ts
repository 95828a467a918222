import { allRounds, tableOf, whyNotCorrect } from '@lairlands/core/tournament';
import type { Board, TournamentRow, TournamentView } from '@lairlands/protocol';
import type { People } from '../store/tournaments/peopleOf.ts';
import type { StoredTournament, Summary, TournamentState } from '../store/tournaments/TournamentState.ts';
import { codeOf, summaryOf } from './facts.ts';

/** What is the same for every viewer and at every time. */
export type SharedView = Omit<TournamentView, 'you' | 'startsInMs' | 'nextRoundInMs'>;

export function rowOf({ startsAt: _, organiser, winner, ...row }: Summary, people: People): TournamentRow {
  const victor = winner === undefined ? undefined : people(winner);
  return {
    ...row,
    organiser: people(organiser).name,
    winner: victor?.name,
    winnerIsBot: victor?.account === 'bot' || undefined,
  };
}

function boardsOf(state: TournamentState): Board[][] {
  return (state.play ? allRounds(state.play) : []).map((pairings) =>
    pairings.map(({ players, fixtures, result }) => ({
      players,
      matches: fixtures.map((fixture) => codeOf(state, fixture)),
      result,
    })),
  );
}

export function sharedViewOf({ state, version }: StoredTournament, people: People): SharedView {
  const { play, terms } = state;
  const { rules, options, clock, listed, arrival } = terms;
  const entrants = state.entrants.map(({ number, guest }) => {
    const { name, account } = people(guest);
    return { number, name, account, seed: play && play.seeds.indexOf(number) + 1, left: play?.left[number] };
  });
  return {
    ...rowOf(summaryOf(state), people),
    version,
    rules,
    options,
    clock,
    listed,
    arrival,
    entrants,
    boards: boardsOf(state),
    table: play ? tableOf(play) : [],
  };
}

export function withCorrectable(
  boards: SharedView['boards'],
  { play, cancelled }: TournamentState,
): SharedView['boards'] {
  if (!play || cancelled) return boards;
  return boards.map((own, round) =>
    own.map((each, board) => (whyNotCorrect(play, { round, board }) ? each : { ...each, correctable: true })),
  );
}
