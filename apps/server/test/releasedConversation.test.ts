import { expect, test } from 'vitest';
import { Comparer } from './released/Comparer.ts';
import { readFixture, replay } from './released/replay.ts';
import { testServer } from './testServer.ts';

const conversation = JSON.parse(readFixture('1/conversation.json'));

test('the client of release 1 gets the answers and events that its own server gave', async () => {
  await replay(conversation, await testServer());
});

test('a server that rolls other dice fails the replay', async () => {
  const server = await testServer({ newSeed: () => 'ab'.repeat(32) });
  await expect(replay(conversation, server)).rejects.toThrow(/answer\.view\.commitment was "\w+" and is/);
});

test.each([
  ['an added key', { a: [1], b: null, c: 2 }, []],
  ['a changed value', { a: [2], b: null }, ['answer.a.0 was 1 and is 2']],
  ['a lost key', { a: [1] }, ['answer.b was null and is nothing']],
  ['an added item', { a: [1, 1], b: null }, ['answer.a had 1 items and has 2']],
])('the comparison of an answer with %s', (_, actual, differences) => {
  expect(new Comparer().differences({ a: [1], b: null }, actual, 'answer')).toEqual(differences);
});

test('a refusal may list more choices than it did, but not fewer', () => {
  const [few, more] = ['"a"|"c"', '"a"|"b"|"c"'].map((list) => ({ message: `It expected one of ${list}.` }));
  expect(new Comparer().differences(few, more, 'answer')).toEqual([]);
  expect(new Comparer().differences(more, few, 'answer')).toHaveLength(1);
});

test('a random code stands for the same code of today throughout', () => {
  const comparer = new Comparer(['RECORDED']);
  expect(comparer.differences(['RECORDED', 'RECORDED'], ['NEW', 'OTHER'], 'codes')).toEqual([
    'codes.1 was "NEW" and is "OTHER"',
  ]);
  expect(comparer.translate({ path: '/api/matches/RECORDED/file' })).toEqual({
    path: '/api/matches/NEW/file',
  });
});
