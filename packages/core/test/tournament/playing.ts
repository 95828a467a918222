import { awaitedMatches, isOver, nextRound, record, startTournament } from '../../src/tournament/index.ts';

/** Each entrant's number is their seed. */
export function begin(format, players, rounds) {
  return startTournament(
    format,
    Array.from({ length: players }, (_, index) => index + 1),
    rounds,
  );
}

/** A round, the last unless one is named, as `1-8 4-5`. An empty place is `_`. */
export function boards({ rounds }, round = rounds.length) {
  return rounds[round - 1].map(({ players }) => players.map((player) => player ?? '_').join('-')).join(' ');
}

export function matchOf(tournament, entrant) {
  return awaitedMatches(tournament).find(({ players }) => players.includes(entrant));
}

function ending(how) {
  return (before, ...entrants) =>
    entrants.reduce(
      (tournament, entrant) => record(tournament, matchOf(tournament, entrant).number, how(entrant)),
      before,
    );
}

export const wins = ending((winner) => ({ type: 'played', winner }));
export const draws = ending(() => ({ type: 'played' }));
export const misses = ending((entrant) => ({ type: 'missed', by: [entrant] }));

export function betterSeed(players) {
  return Math.min(...players);
}

/** `winnerOf` gives nothing for a draw. */
export function playRound(before, winnerOf = betterSeed) {
  return awaitedMatches(before).reduce(
    (tournament, { number, players }) =>
      record(tournament, number, { type: 'played', winner: winnerOf(players) }),
    before,
  );
}

export function playOut(before, winnerOf) {
  const tournament = playRound(before, winnerOf);
  return isOver(tournament) ? tournament : playOut(nextRound(tournament), winnerOf);
}

/** By trying every way. */
export function mostPairsByTrial([first, ...rest], mayMeet) {
  if (rest.length === 0) return 0;
  const paired = rest
    .filter((other) => mayMeet(first, other))
    .map(
      (other) =>
        1 +
        mostPairsByTrial(
          rest.filter((each) => each !== other),
          mayMeet,
        ),
    );
  return Math.max(mostPairsByTrial(rest, mayMeet), ...paired);
}
