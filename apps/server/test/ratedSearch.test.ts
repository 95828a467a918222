import { SECOND } from '@lairlands/core';
import { expect, test } from 'vitest';
import { idOf, search, setRating } from './rating.ts';
import { accountAt, guestAt, tableOf, testServer } from './testServer.ts';

async function rated(server, ratings) {
  const clients = [];
  for (const [handle, rating] of Object.entries(ratings)) {
    clients.push(await accountAt(server, handle));
    await setRating(server, handle, rating);
  }
  return clients;
}

async function searchInTurn(server, clients, isRated) {
  const searches = [];
  for (const client of clients) searches.push(await search(server, client, isRated));
  return searches;
}

async function wait(server, seconds) {
  for (let second = 0; second < seconds; second++) await server.pass(SECOND);
}

const codesOf = (searches) => Promise.all(searches.map(({ paired }) => paired()));

test('only an account seeks a rated match, under the newest ruleset, and it meets no casual seeker', async () => {
  const server = await testServer();
  const [ada, bob] = await rated(server, { Ada: 1500, Bob: 1500 });
  expect((await search(server, guestAt(server))).answer.code).toBe('needsAccount');
  const searches = [await search(server, ada), await search(server, bob, false)];
  expect((await searches[0].ask('seek', { mode: 'duel', rated: true })).code).toBe('notRatable');
  await wait(server, 3);
  expect(await codesOf(searches)).toEqual([[], []]);
});

test('the nearest in range is paired at once, in a rated match', async () => {
  const server = await testServer();
  const clients = await rated(server, { Low: 1410, High: 1580, Far: 1900, Ada: 1500 });
  const [low, [match], far, own] = await codesOf(await searchInTurn(server, clients));
  expect([low, far, own]).toEqual([[], [], [match]]);
  expect((await tableOf(clients[3], match)).state.view).toMatchObject({
    rated: true,
    players: [
      { name: 'High', account: true },
      { name: 'Ada', account: true },
    ],
  });
});

test.each([
  [300, 10],
  [1500, 45],
])('two who are %i apart meet once both have waited %i seconds', async (gap, seconds) => {
  const server = await testServer();
  const [ada, bob] = await rated(server, { Ada: 1000, Bob: 1000 + gap });
  const searches = [await search(server, ada)];
  await wait(server, 20);
  searches.push(await search(server, bob));
  await wait(server, seconds - 1);
  expect(await codesOf(searches)).toEqual([[], []]);
  await wait(server, 1);
  const [one, other] = await codesOf(searches);
  expect([one.length, other]).toEqual([1, one]);
});

test('an account’s tabs share one search, and one who gave up is not paired', async () => {
  const server = await testServer();
  const [ada, gone, bob] = await rated(server, { Ada: 1500, Gone: 1500, Bob: 1500 });
  await (await search(server, gone)).ask('unseek', {});
  const tabs = await searchInTurn(server, [ada, ada]);
  await wait(server, 2);
  const codes = await codesOf([await search(server, bob), ...tabs]);
  expect(codes).toEqual(Array(3).fill([expect.stringMatching(codes[0][0])]));
  expect((await gone.lobby()).mine.rows).toEqual([]);
});

test('accounts that seek at once on two nodes get one match each', async () => {
  const server = await testServer();
  const nodes = [server, await testServer({ folder: server.folder, clock: server.clock })];
  const clients = await Promise.all(Array.from({ length: 8 }, (_, n) => accountAt(server, `Player${n + 2}`)));
  const searches = await Promise.all(clients.map((client, n) => search(nodes[n % 2], client)));
  await wait(server, 3);
  const codes = await codesOf(searches);
  expect([codes.map(({ length }) => length), new Set(codes.flat()).size]).toEqual([Array(8).fill(1), 4]);
  expect(await server.store.db.selectFrom('matches').select('id').execute()).toHaveLength(4);
});

test.each([true, false])('a block keeps two apart, and neither from others (rated: %s)', async (isRated) => {
  const server = await testServer();
  const [ada, bob, cy, dee] = await rated(server, { Ada: 1500, Bob: 1500, Cy: 1500, Dee: 1500 });
  const block = async (...handles) =>
    server.store.blocks.add(...(await Promise.all(handles.map((handle) => idOf(server, handle)))), 0);
  await block('ada', 'bob');
  await block('cy', 'ada');
  const searches = await searchInTurn(server, [ada, bob], isRated);
  await wait(server, 6);
  expect(await codesOf(searches)).toEqual([[], []]);

  searches.push(...(await searchInTurn(server, [cy, dee], isRated)));
  const [[first], [second], ...later] = await codesOf(searches);
  expect([later, first === second]).toEqual([[[second], [first]], false]);
});
