import rate from 'glicko2-lite';
import { expect, test } from 'vitest';
import { auditRatings } from '../src/chaos/audit/auditRatings.ts';
import { auditTournament } from '../src/chaos/audit/auditTournament.ts';

const WON_BY_ADA = {
  mode: 'duel',
  tournament: { id: 'CUP' },
  players: ['Ada', 'Bob'].map((name) => ({ guest: name, name, pick: {} })),
  game: {},
  outcome: { winner: 0, reason: 'bouts' },
};
const matchesOf = (...codes) => new Map(codes.map((code) => [code, WON_BY_ADA]));

const MOVES = ['Bob', 'Ada'].map((guest_id, score) => {
  const { rating, rd } = rate(1500, 350, 0.06, [[1500, 350, score]]);
  return { guest_id, match_id: 'ONE', mode: 'duel', rating, deviation: rd, matches: 1 };
});

test.each([
  ['moved once', 0, { ratings: MOVES, moves: MOVES }],
  ['never moved', 1, { ratings: [], moves: [] }],
  ['moved twice', 2, { ratings: MOVES, moves: [...MOVES, ...MOVES] }],
  ['moved, and then lost for one player', 1, { ratings: MOVES.slice(1), moves: MOVES }],
])('ratings that a result %s count as %i misrated', (_, misrated, stored) => {
  expect(auditRatings(matchesOf('ONE'), stored)).toEqual({ rated: 1, misrated });
});

const viewOf = (winner) => ({
  phase: 'over',
  entrants: ['Ada', 'Bob'].map((name, index) => ({ number: index + 1, name })),
  boards: [[{ players: [1, 2], matches: ['ONE'], result: { winner, how: 'won' } }]],
});

test.each([
  ['its one match', { misplayed: 0, misled: 0 }, ['ONE'], [1]],
  ['a match that was made twice', { misplayed: 1 }, ['ONE', 'TWO'], [1]],
  ['a match that was never made', { misplayed: 2 }, [], [1]],
  ['the wrong winner', { misplayed: 1 }, ['ONE'], [2]],
  ['a result that changed', { misplayed: 0, misled: 1 }, ['ONE'], [2, 1]],
])('a board with %s counts as %o', (_, findings, codes, winners) => {
  const ledger = { tournament: 'CUP', joined: ['Ada', 'Bob'], views: winners.map(viewOf) };
  expect(auditTournament(ledger, matchesOf(...codes))).toMatchObject(findings);
});
