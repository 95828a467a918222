import { expect, test } from 'vitest';
import { titleOf } from '../src/app/titleOf.ts';
import { handleInLink, isLocalLink } from '../src/browser/addresses.ts';

const slow = { mode: 'conquest', phase: 'playing', clock: 0, seat: 0, away: [0], yourTurn: true };
const brisk = { ...slow, mode: 'duel', clock: 30 };
const round = { ...brisk, phase: 'picking', tournament: 'ABCD2345' };

test('the title tells of what loses most by waiting', () => {
  const challenges = [{ rival: 'Ada' }];
  expect([
    titleOf({ ownTurn: true, others: [slow, brisk, round], challenges }),
    titleOf({ ownTurn: false, others: [slow, brisk, round], challenges }),
    titleOf({ ownTurn: false, others: [slow, brisk], challenges }),
    titleOf({ ownTurn: false, others: [slow], challenges }),
    titleOf({ ownTurn: false, others: [slow], challenges: [] }),
    titleOf({ ownTurn: false, others: [{ ...slow, yourTurn: false }], challenges: [] }),
  ]).toEqual([
    'Your turn · Lairlands',
    'Your round has begun · Lairlands',
    'A match is waiting · Lairlands',
    'Ada challenges you · Lairlands',
    'Your turn in a Conquest · Lairlands',
    'Lairlands',
  ]);
});

test('only a link to this very device counts as local', () => {
  const local = [
    'http://localhost:3000/m/A',
    'http://127.0.0.1/',
    'http://[::1]:80/',
    'http://game.localhost',
  ];
  const others = [
    'http://192.168.1.4:3000/m/A',
    'https://localhost.example/',
    'https://a.example/localhost/',
  ];
  expect([...local, ...others].filter(isLocalLink)).toEqual(local);
});

test('a pasted link to a profile gives its handle', () => {
  expect(handleInLink('see https://example.org/p/Zo%C3%AB.')).toBe('Zoë');
  expect(handleInLink('Ada')).toBeUndefined();
});
