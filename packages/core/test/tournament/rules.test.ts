import { describe, expect, test } from 'vitest';
import {
  allRounds,
  comeBack,
  correct,
  isOver,
  leave,
  mayComeBack,
  nextRound,
  record,
  tableOf,
  winnerOf,
} from '../../src/tournament/index.ts';
import { begin, betterSeed, boards, draws, matchOf, misses, playOut, playRound, wins } from './playing.ts';

const order = (tournament) => tableOf(tournament).map(({ entrant }) => entrant);
const resultAt = ({ rounds }, board) => rounds.at(-1)[board].result;

describe('a knockout', () => {
  test('keeps the best seeds apart until the end', () => {
    const cup = playOut(begin('knockout', 8));
    expect([1, 2, 3].map((round) => boards(cup, round))).toEqual(['1-8 4-5 2-7 3-6', '1-4 2-3', '1-2']);
    expect(tableOf(cup).map(({ rank }) => rank)).toEqual([1, 2, 3, 3, 5, 5, 5, 5]);
  });

  test('gives its byes to the best seeds, and shows them in the next round at once', () => {
    const rounds = allRounds(begin('knockout', 5));
    expect([1, 2, 3].map((round) => boards({ rounds }, round))).toEqual([
      '1-_ 4-5 2-_ 3-_',
      '1-_ 2-3',
      '_-_',
    ]);
  });

  test('plays a draw again twice, with the other starter, and then the better seed goes on', () => {
    const cup = draws(begin('knockout', 3), 3, 3, 3);
    const { fixtures, result } = cup.rounds[0][1];
    expect(fixtures.map(({ starter }) => starter)).toEqual([3, 2, 3]);
    expect(result).toEqual({ winner: 2, how: 'tieBreak' });
  });

  test('sends nobody on from a board that neither came to', () => {
    const cup = begin('knockout', 3);
    const end = nextRound(record(cup, matchOf(cup, 2).number, { type: 'missed', by: [2, 3] }));
    expect([boards(end), winnerOf(end)]).toEqual(['1-_', 1]);
    expect(mayComeBack(end, 2)).toBe(false);
  });

  test('has a winner who withdraws forfeit their next board', () => {
    const cup = nextRound(leave(wins(begin('knockout', 4), 1, 2), 1, 'withdrew'));
    expect(resultAt(cup, 0)).toEqual({ winner: 2, how: 'forfeit' });
  });

  test('begins the next board afresh after a correction, until that board has been played', () => {
    const first = { round: 0, board: 0 };
    const cup = nextRound(wins(misses(begin('knockout', 4), 4), 2));
    const { tournament } = correct(cup, first, 4);
    expect(matchOf(tournament, 4)).toMatchObject({ players: [4, 2], number: matchOf(cup, 1).number + 1 });
    expect(matchOf(correct(cup, first, 1).tournament, 1)).toEqual(matchOf(cup, 1));
    expect(correct(wins(cup, 1), first, 4).code).toBe('resultBuiltOn');
    expect(correct(draws(cup, 1), first, 4).code).toBe('resultBuiltOn');
    expect(isOver(correct(misses(cup, 1), first, 4).tournament)).toBe(false);
  });
});

describe('a round robin', () => {
  test('has everyone meet once, and with an odd number sit out once, for no points', () => {
    const league = playOut(begin('roundRobin', 3));
    expect([1, 2, 3].map((round) => boards(league, round))).toEqual(['3-2 1-_', '1-3 2-_', '2-1 3-_']);
    expect(tableOf(league).map(({ points }) => points)).toEqual([2, 1, 0]);
  });

  test('parts equal points by the match between them', () => {
    const upsets = { '1,2': 2, '2,4': 4 };
    const league = playOut(
      begin('roundRobin', 4),
      (players) => upsets[players.toSorted()] ?? betterSeed(players),
    );
    expect(tableOf(league).map(({ entrant, points, tieBreaks }) => [entrant, points, ...tieBreaks])).toEqual([
      [2, 2, 1, 3],
      [1, 2, 0, 2],
      [3, 1, 1, 1],
      [4, 1, 0, 2],
    ]);
  });

  test('forfeits the boards of one who missed a match, without a wait, until they come back', () => {
    const missed = playRound(misses(begin('roundRobin', 4), 1));
    expect(matchOf(nextRound(missed), 1)).toBeUndefined();
    expect(matchOf(nextRound(comeBack(missed, 1)), 1)).toBeDefined();
    expect(mayComeBack(leave(missed, 1, 'withdrew'), 1)).toBe(false);
  });

  test('ranks one who was removed last, and has no winner if nobody scored', () => {
    const league = leave(playOut(begin('roundRobin', 3)), 1, 'removed');
    expect([order(league), winnerOf(league)]).toEqual([[2, 3, 1], 2]);
    const four = begin('roundRobin', 4);
    const missed = (tournament, entrant) => {
      const { number, players } = matchOf(tournament, entrant);
      return record(tournament, number, { type: 'missed', by: players });
    };
    const empty = playOut([1, 2].reduce(missed, four));
    expect([isOver(empty), winnerOf(empty)]).toEqual([true, undefined]);
  });
});

describe('a Swiss', () => {
  test('pairs the top half of each score group with its bottom half', () => {
    const swiss = playOut(begin('swiss', 8));
    expect(boards(swiss, 1)).toBe('1-5 2-6 3-7 4-8');
    // 1 and 3 both started their first match, so 1 gets 4, who did not.
    expect(boards(swiss, 2)).toBe('1-4 2-3 5-8 6-7');
    expect([swiss.rounds.length, winnerOf(swiss)]).toEqual([3, 1]);
  });

  test('gives a bye, worth a win, to the lowest who has had none', () => {
    const swiss = playOut(begin('swiss', 5, 5));
    const byes = swiss.rounds.map((round) => round.at(-1).result.winner);
    expect(byes.slice(0, 2)).toEqual([5, 4]);
    expect(new Set(byes).size).toBe(5);
    expect(tableOf(playRound(begin('swiss', 5)))).toContainEqual(
      expect.objectContaining({ entrant: 5, points: 1, won: 1 }),
    );
  });

  test('parts equal points by the points of the rivals', () => {
    const swiss = wins(nextRound(wins(begin('swiss', 4, 2), 3, 4)), 4, 1);
    expect(tableOf(swiss).map(({ entrant, points, tieBreaks }) => [entrant, points, ...tieBreaks])).toEqual([
      [4, 2, 1, 1],
      [3, 1, 3, 1],
      [1, 1, 1, 0],
      [2, 0, 3, 0],
    ]);
  });

  test('has a rematch only when it must, and ends early with nobody left to pair', () => {
    const two = leave(leave(wins(begin('swiss', 4, 3), 1, 2), 2, 'withdrew'), 4, 'withdrew');
    expect(boards(nextRound(two))).toBe('1-3');
    expect(isOver(leave(two, 3, 'withdrew'))).toBe(true);
  });

  test('keeps its pairings when an old result is corrected', () => {
    const swiss = nextRound(wins(begin('swiss', 4), 1, 2));
    const { tournament } = correct(swiss, { round: 0, board: 0 });
    expect(tournament.rounds[1]).toEqual(swiss.rounds[1]);
    expect(tableOf(tournament).map(({ points }) => points)).toEqual([1, 0.5, 0.5, 0]);
  });
});
