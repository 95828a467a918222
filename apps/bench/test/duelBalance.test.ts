import { expect, test } from 'vitest';
import { measureDuels } from '../src/balance/duel/measureDuels.ts';
import { playDuel } from '../src/balance/duel/playDuel.ts';
import { scheduleDuels } from '../src/balance/duel/scheduleDuels.ts';
import { asJson } from '../src/balance/report.ts';
import { readSettings } from '../src/balance/settings.ts';

const meetings = scheduleDuels(readSettings(['--mode', 'duel', '--matches', '128']));

/** The first of them always beats those after it. */
const PLAYERS = ['topDieAttack', 'warlord', 'knight', 'squire'];
const HEROES = ['thief', 'warrior', 'paladin', 'sorceress'];

function winnerOf({ players, heroes }) {
  const [order, pair] = players[0] === players[1] ? [HEROES, heroes] : [PLAYERS, players];
  return Math.max(0, pair.indexOf(order.find((each) => pair.includes(each))));
}

test('the Duel’s figures follow from who won, and the best habit is the one that counts', () => {
  const played = meetings.map((meeting, index) => ({
    ...meeting,
    starter: winnerOf(meeting),
    winner: winnerOf(meeting),
    takes: meeting.players.every((player) => player === 'warlord') ? 20 : 99,
    refused: index === 0 ? 3 : 0,
    techniques: meeting.heroes.map((hero) => (hero === 'thief' ? ['bash'] : [])),
    longestMs: 1,
  }));
  const json = asJson(measureDuels(played));
  expect(json).toMatchObject({
    warlordOverHabit: 0,
    habits: { topDieAttack: 0, hitHardest: 1 },
    knightOverSquire: 1,
    warlordOverKnight: 1,
    firstPlayer: 1,
    heroes: { thief: 1, warrior: expect.closeTo(2 / 3), sorceress: 0 },
    pairings: { 'warrior-thief': 0, 'warrior-paladin': 1 },
    techniques: { bash: 1 },
    medianTakes: 20,
    refused: 3,
    unfinished: 0,
  });
  expect(json.missed).toEqual(expect.arrayContaining(['Warlord beats the best habit', 'First player wins']));
  expect(json.missed).not.toContain('Knight beats Squire');
});

test('every Duel has its own seed, and each of two rivals has every pair of heroes in both seats', () => {
  expect(new Set(meetings.map(({ seed }) => seed)).size).toBe(meetings.length);
  const rivals = meetings.filter(({ players }) => players.includes('knight') && players.includes('squire'));
  expect(new Set(rivals.map(({ players, heroes }) => `${players} ${heroes}`)).size).toBe(2 * 4 * 4);
});

test('a seed plays the same Duel again, to its end', () => {
  const meeting = { seed: 'again', players: ['knight', 'hitHardest'], heroes: ['thief', 'paladin'] };
  const resultOf = (seed) => ({ ...playDuel({ ...meeting, seed }), longestMs: 0 });
  expect(resultOf('again')).toMatchObject({ winner: expect.any(Number), refused: 0 });
  expect(resultOf('again')).toEqual(resultOf('again'));
  expect(resultOf('again')).not.toEqual(resultOf('other'));
});
