import { expect, onTestFinished, test, vi } from 'vitest';
import { linkTo } from './linkTo.ts';
import { conquestAt, guestAt, tableOf, testServer } from './testServer.ts';

/** The client's own ticks are the only intervals, and the test moves them. */
function ownTicks() {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
}

async function overLink(server, client, match) {
  const link = await linkTo(server);
  const linked = guestAt(link, (await client.greet()).token);
  const table = await tableOf(linked, match);
  await link.upgraded;
  await table.sync();
  const told = [];
  linked.onConnection((connection) => told.push(connection));
  return { link, table, told };
}

test('an order that a dead network swallows is sent again on a new connection within 8 seconds', async () => {
  ownTicks();
  const server = await testServer();
  const { match, first } = await conquestAt(server, { clock: 0 });
  first.client.close();
  const { link, table, told } = await overLink(server, first.client, match);
  link.silence();
  const answer = table.order({ type: 'endTurn' });
  vi.advanceTimersByTime(8000);
  expect(told).toEqual(['reconnecting']);
  expect((await answer).ok).toBe(true);
});

test('a player on the clock who hears nothing reconnects within 8 seconds, and finds that it is their turn', async () => {
  ownTicks();
  const server = await testServer();
  const { match, first, second } = await conquestAt(server);
  const { link, table, told } = await overLink(server, second.client, match);
  link.silence();
  await first.table.order({ type: 'endTurn' });
  for (const { client } of [first, second]) client.close();
  vi.advanceTimersByTime(8000);
  expect(told).toEqual(['reconnecting']);
  await table.until(({ view }) => view.place);
});

test('a spectator reconnects within 8 seconds of a missed pulse', async () => {
  ownTicks();
  const server = await testServer();
  const { match } = await conquestAt(server);
  const { link, told } = await overLink(server, guestAt(server), match);
  link.silence();
  vi.advanceTimersByTime(10_000);
  expect(told).toEqual([]);
  vi.advanceTimersByTime(8000);
  expect(told).toEqual(['reconnecting']);
});

test('a slow store is not taken for a dead network', async () => {
  ownTicks();
  let onPing = () => {};
  const server = await testServer({ onAnswer: (event) => event === 'ping' && onPing() });
  const { match, first, second } = await conquestAt(server);
  for (const { client } of [first, second]) client.close();
  const { table, told } = await overLink(server, first.client, match);
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const commit = server.store.log.commit.bind(server.store.log);
  vi.spyOn(server.store.log, 'commit').mockImplementationOnce((step) => held.then(() => commit(step)));

  const answer = table.order({ type: 'endTurn' });
  for (let count = 0; count < 5; count++) {
    await new Promise((resolve) => {
      onPing = resolve;
      vi.advanceTimersByTime(2000);
    });
    // This answer follows the ping's, and does not wait for the match.
    await table.say(' ');
  }
  release();
  expect([(await answer).ok, told]).toEqual([true, []]);
});

test('a second dead network is noticed as soon as the first', async () => {
  ownTicks();
  let onPing = () => {};
  const server = await testServer({ onAnswer: (event) => event === 'ping' && onPing() });
  const { match, first, second } = await conquestAt(server, { clock: 0 });
  for (const { client } of [first, second]) client.close();
  const { link, table, told } = await overLink(server, first.client, match);
  link.silence();
  const answer = table.order({ type: 'endTurn' });
  vi.advanceTimersByTime(8000);
  await answer;
  await new Promise((resolve) => {
    onPing = resolve;
    vi.advanceTimersByTime(6000);
  });
  await table.sync();

  told.length = 0;
  link.silence();
  void table.say('Hello');
  vi.advanceTimersByTime(5000);
  expect(told).toEqual(['reconnecting']);
});
