import { expect, test } from 'vitest';
import { FairDice, oneOf } from '../../src/index.ts';
import {
  awaitedMatches,
  comeBack,
  correct,
  isOver,
  isRoundOver,
  leave,
  mayComeBack,
  nextRound,
  record,
  TOURNAMENT_FORMATS,
  tableOf,
  winnerOf,
} from '../../src/tournament/index.ts';
import { mostPairs } from '../../src/tournament/mostPairs.ts';
import { begin, mostPairsByTrial, playOut } from './playing.ts';

const SIZES = Array.from({ length: 62 }, (_, index) => index + 3);

const seated = (boards) => boards.flatMap(({ players }) => players.filter((player) => player !== null));
const keyOf = (players) => players.toSorted().join();
const isUnique = (list) => new Set(list).size === list.length;

function randomEnding(dice, players) {
  if (dice.chance(0.01)) return { type: 'void' };
  if (dice.chance(0.02)) return { type: 'missed', by: oneOf(dice, [players, [players[0]], [players[1]]]) };
  return { type: 'played', winner: dice.chance(0.25) ? undefined : oneOf(dice, players) };
}

function meddle(dice, tournament) {
  const entrant = oneOf(dice, tournament.seeds);
  if (dice.chance(0.15)) return leave(tournament, entrant, oneOf(dice, ['withdrew', 'removed']));
  if (mayComeBack(tournament, entrant)) return comeBack(tournament, entrant);
  const round = dice.between(Math.max(0, tournament.rounds.length - 3), tournament.rounds.length - 1);
  const board = dice.between(0, tournament.rounds[round].length - 1);
  const winner = oneOf(dice, [...tournament.rounds[round][board].players, null]) ?? undefined;
  const { tournament: corrected = tournament } = correct(tournament, { round, board }, winner);
  if (playedIn(corrected) !== playedIn(tournament)) throw new Error('A correction unplayed a match.');
  return corrected;
}

function playedIn({ rounds }) {
  return rounds.flat().flatMap(({ fixtures }) => fixtures.filter(({ played }) => played)).length;
}

/** With draws, no-shows, withdrawals and corrections. `onRound` sees each round as it is paired. */
function playRoughly(format, size, rounds, onRound = () => {}) {
  const dice = new FairDice(`${format} ${size} ${rounds}`);
  let tournament = begin(format, size, rounds);
  for (let steps = 0; !isOver(tournament); steps++) {
    if (steps > 3 * size * size + 50) throw new Error(`A ${format} of ${size} does not end.`);
    if (dice.chance(format === 'roundRobin' ? 1 / size : 0.2)) tournament = meddle(dice, tournament);
    else if (isRoundOver(tournament)) {
      const before = tournament;
      tournament = nextRound(before);
      onRound(before, tournament.rounds.at(-1));
    } else {
      const { number, players } = oneOf(dice, awaitedMatches(tournament));
      if (players.some((player) => tournament.left[player])) throw new Error('One who left is waited for.');
      tournament = record(tournament, number, randomEnding(dice, players));
    }
  }
  return tournament;
}

test.each(TOURNAMENT_FORMATS)(
  'a %s of any size ends with a sound table, whatever happens in it',
  (format) => {
    for (const size of SIZES) {
      const tournament = playRoughly(format, size);
      const { rounds, seeds, left } = tournament;
      const [boards, table] = [rounds.flat(), tableOf(tournament)];
      expect(rounds.every((round) => isUnique(seated(round)))).toBe(true);
      expect(isUnique(boards.flatMap(({ fixtures }) => fixtures.map(({ number }) => number)))).toBe(true);
      expect(
        boards.filter(({ result, players }) => !result || ![undefined, ...players].includes(result.winner)),
      ).toEqual([]);
      expect(table.map(({ entrant }) => entrant).sort((one, other) => one - other)).toEqual(seeds);
      expect(table.filter(({ points, won, drawn }) => points !== won + drawn / 2)).toEqual([]);
      const scored = boards.filter(({ result: { how, winner } }) =>
        how === 'bye' ? format === 'swiss' : how === 'drawn' || winner !== undefined,
      );
      expect(table.reduce((sum, { points }) => sum + points, 0)).toBe(scored.length);
      expect([undefined, table[0].entrant]).toContain(winnerOf(tournament));

      if (format === 'knockout') {
        for (const [index, round] of rounds.slice(1).entries())
          expect(round.flatMap(({ players }) => players)).toEqual(
            rounds[index].map(({ result }) => result.winner ?? null),
          );
      } else {
        const points = table.filter(({ entrant }) => left[entrant] !== 'removed').map((row) => row.points);
        expect(points).toEqual(points.toSorted((one, other) => other - one));
        expect(table.map(({ rank }) => rank)).toEqual(seeds);
      }
      if (format === 'roundRobin') {
        const pairs = boards
          .filter(({ players }) => !players.includes(null))
          .map(({ players }) => keyOf(players));
        expect([pairs.length, isUnique(pairs)]).toEqual([(size * (size - 1)) / 2, true]);
      }
    }
  },
);

test('a Swiss round has as few rematches as any pairing could, and nobody gets a second bye before another their first', () => {
  let forced = 0;
  for (const size of SIZES.slice(0, 8))
    for (let rounds = 2; rounds <= 15; rounds++)
      playRoughly('swiss', size, rounds, (before, round) => {
        const past = before.rounds.flat();
        const met = new Set(past.map(({ players }) => keyOf(players)));
        const byes = (entrant) =>
          past.filter(({ players }) => players[0] === entrant && players[1] === null).length;
        const field = seated(round);
        const due = field.filter((entrant) => byes(entrant) === Math.min(...field.map(byes)));
        const fields = field.length % 2 ? due.map((bye) => field.filter((each) => each !== bye)) : [field];
        const most = Math.max(
          ...fields.map((each) => mostPairsByTrial(each, (...pair) => !met.has(keyOf(pair)))),
        );
        const pairs = round.filter(({ players }) => !players.includes(null));
        expect(pairs.filter(({ players }) => !met.has(keyOf(players)))).toHaveLength(most);
        if (field.length % 2) expect(due).toContain(round.at(-1).players[0]);
        forced += pairs.length - most;
      });
  expect(forced).toBeGreaterThan(0);
});

test('the longest Swiss of 63 or 64 has no rematch', () => {
  for (const size of [63, 64]) {
    const { rounds } = playOut(begin('swiss', size, 15));
    expect([rounds.length, isUnique(rounds.flat().map(({ players }) => keyOf(players)))]).toEqual([15, true]);
  }
});

test('the most pairs are found in any graph, odd cycles and all', () => {
  const dice = new FairDice('graphs');
  for (let trial = 0; trial < 600; trial++) {
    const vertices = Array.from({ length: dice.between(2, 13) }, (_, index) => index);
    const edges = new Set(
      vertices
        .flatMap((one) => [1, 2].map(() => keyOf([one, oneOf(dice, vertices)])))
        .slice(dice.between(0, 8)),
    );
    const mayMeet = (...pair) => edges.has(keyOf(pair));
    expect(mostPairs(vertices, mayMeet)).toBe(mostPairsByTrial(vertices, mayMeet));
  }
});

test.each([
  ['roundRobin', 1],
  ['swiss', 2],
])('in a %s, a player starts as often as not, give or take %i', (format, most) => {
  for (const size of format === 'roundRobin' ? [3, 4, 5, 6, 7, 8, 33, 64] : SIZES) {
    const dice = new FairDice(`starts ${size}`);
    const surplus = Array(size + 1).fill(0);
    for (const { players, fixtures } of playOut(begin(format, size), (pair) =>
      oneOf(dice, pair),
    ).rounds.flat())
      for (const { starter } of fixtures)
        for (const player of players) surplus[player] += player === starter ? 1 : -1;
    expect(Math.max(...surplus.map(Math.abs))).toBeLessThanOrEqual(most);
  }
});

test('at a board of a knockout, whoever has started less starts', () => {
  for (const size of SIZES) {
    const dice = new FairDice(`starts ${size}`);
    const surplus = Array(size + 1).fill(0);
    for (const { players, fixtures } of playOut(begin('knockout', size), (pair) =>
      oneOf(dice, pair),
    ).rounds.flat())
      for (const { starter } of fixtures) {
        expect(surplus[starter]).toBe(Math.min(...players.map((player) => surplus[player])));
        for (const player of players) surplus[player] += player === starter ? 1 : -1;
      }
  }
});
