import { expect, test } from 'vitest';
import { withRuleset } from '../../../packages/core/test/withRuleset.ts';
import { conquestDrawn } from './conquestDrawn.ts';
import {
  conquestAt,
  finishHunt,
  guestAt,
  huntOf,
  invite,
  socketOf,
  tableOf,
  testServer,
} from './testServer.ts';

const NONE = { ok: true, orders: [] };

test('only the seat on turn has orders, and only while the game is played', async () => {
  const server = await testServer();
  const { host, match: open } = await invite(server);
  expect(await (await tableOf(host, open)).legal()).toEqual(NONE);

  const { match, first, second } = await conquestAt(server);
  expect((await first.table.legal()).orders).toContainEqual({ type: 'endTurn' });
  expect(await second.table.legal()).toEqual(NONE);
  expect(await (await tableOf(guestAt(server), match)).legal()).toEqual(NONE);

  const hunt = await huntOf(host);
  expect((await hunt.legal()).orders).toEqual([{ type: 'attack' }, { type: 'skill' }]);
  await finishHunt(hunt);
  expect(await hunt.legal()).toEqual(NONE);
});

test('`as` chooses among one’s own places, and needs no watch', async () => {
  const server = await testServer();
  const { match, first, second } = await conquestAt(server);
  const [mover, waiter] = [await socketOf(server, first.client), await socketOf(server, second.client)];
  expect(await mover.ask('legal', { match })).toEqual(await first.table.legal());
  expect(await mover.ask('legal', { match, as: 'spectator' })).toEqual(NONE);
  expect(await waiter.ask('legal', { match, as: first.table.state.viewer })).toEqual(NONE);
  expect((await mover.ask('legal', { match: 'NOSUCH' })).code).toBe('unknownMatch');
  expect((await mover.ask('legal', {})).code).toBe('badMessage');
});

test('two worlds that differ only under fog give the same orders', async () => {
  // In ruleset 1 even the true world would give the same answer. Here a capital cannot see if it has room to muster.
  const rules = withRuleset('conquest', { placeSight: 0 });
  const answersWith = async (fog) => {
    const answers = [];
    for (const world of ['Cap+w . . . . H', 'Cap+w w . . . H'])
      answers.push(await (await conquestDrawn(await testServer(), world, { fog, rules })).blue.legal());
    return answers;
  };
  const [hidden, plain] = [await answersWith(true), await answersWith(false)];
  expect(hidden[0]).toEqual(hidden[1]);
  expect(plain[0]).not.toEqual(plain[1]);
});

test('every order that is listed is accepted', async () => {
  const server = await testServer();
  const position = async () =>
    (await conquestDrawn(server, 'Cap+H A w S K . . a h', { fog: true, blue: { gold: 50 } })).blue;
  const { orders } = await (await position()).legal();
  expect(orders.map(({ type }) => type)).toEqual(
    expect.arrayContaining(['move', 'act', 'recruit', 'endTurn']),
  );
  for (const order of orders)
    expect([order, await (await position()).order(order)]).toEqual([order, { ok: true, seat: 0 }]);
});
