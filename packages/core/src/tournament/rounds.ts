import { sure } from '../records.ts';
import { halvings, knockoutPairs } from './knockout.ts';
import { roundRobinLength, roundRobinPairs } from './roundRobin.ts';
import { inOrderOfPlay } from './starters.ts';
import { swissPairs } from './swiss.ts';
import {
  type BoardPlace,
  type Pair,
  type Pairing,
  playersOf,
  type Tournament,
  withPairing,
} from './Tournament.ts';
import type { TournamentFormat } from './terms.ts';

/** `asked` is for a Swiss, which never has more rounds than a round robin would. */
export function roundsFor(format: TournamentFormat, players: number, asked?: number): number {
  if (format === 'knockout') return halvings(players);
  const most = roundRobinLength(players);
  return format === 'swiss' ? Math.min(most, asked ?? halvings(players)) : most;
}

/** Its first round begins at once. `seeds` are the entrants, best first. */
export function startTournament(
  format: TournamentFormat,
  seeds: readonly number[],
  rounds?: number,
): Tournament {
  const length = roundsFor(format, seeds.length, rounds);
  return nextRound({ format, seeds, length, rounds: [], left: {}, fixtures: 0 });
}

export function isRoundOver({ rounds }: Tournament): boolean {
  return (rounds.at(-1) ?? []).every(({ result }) => result);
}

export function isOver(tournament: Tournament): boolean {
  const { format, seeds, length, rounds, left } = tournament;
  const nobodyToPair = format === 'swiss' && seeds.filter((entrant) => !left[entrant]).length < 2;
  return isRoundOver(tournament) && (rounds.length === length || nobodyToPair);
}

function pairsOf(tournament: Tournament, rounds: Tournament['rounds']): Pair[] {
  switch (tournament.format) {
    case 'knockout':
      return knockoutPairs(tournament.seeds, rounds.at(-1));
    case 'roundRobin':
      return roundRobinPairs(tournament.seeds, rounds.length);
    case 'swiss':
      return swissPairs(tournament);
  }
}

/** For a tournament whose round is over, and which is not. */
export function nextRound(before: Tournament): Tournament {
  const round = before.rounds.length;
  const pairs = pairsOf(before, before.rounds);
  const rounds = [...before.rounds, pairs.map((players) => ({ players, fixtures: [] }))];
  return pairs.reduce((tournament, players, board) => seat(tournament, { round, board }, players), {
    ...before,
    rounds,
  } as Tournament);
}

/** Gives a board its players, and a match if two of them are there to play it. */
export function seat(tournament: Tournament, place: BoardPlace, players: Pair): Tournament {
  const pairing: Pairing = { players, fixtures: [] };
  const present = playersOf(pairing).filter((player) => !tournament.left[player]);
  if (present.length === 2) {
    const [starter] = inOrderOfPlay(tournament, pairing, place.board);
    return withFixture(tournament, place, pairing, sure(starter, 'a starter'));
  }
  const [winner] = present;
  const sitsOut = tournament.format === 'roundRobin' || winner !== undefined;
  const how = players.includes(null) && sitsOut ? 'bye' : 'forfeit';
  return withPairing(tournament, place, { ...pairing, result: { winner, how } });
}

export function withFixture(
  tournament: Tournament,
  place: BoardPlace,
  pairing: Pairing,
  starter: number,
): Tournament {
  const number = tournament.fixtures + 1;
  const fixtures = [...pairing.fixtures, { number, starter }];
  return withPairing({ ...tournament, fixtures: number }, place, { ...pairing, fixtures });
}

/** The rounds so far, and what is known of those to come, which in a Swiss is nothing. */
export function allRounds(tournament: Tournament): Tournament['rounds'] {
  const rounds = [...tournament.rounds];
  while (tournament.format !== 'swiss' && rounds.length < tournament.length)
    rounds.push(pairsOf(tournament, rounds).map((players) => ({ players, fixtures: [] })));
  return rounds;
}
