import { WAITS } from '@lairlands/core';
import { expect, test, vi } from 'vitest';
import { TAKEOVER_MS } from '../src/matches/dueAt.ts';
import { conquestAt, fresh, guestAt, PICK, tableOf, testServer } from './testServer.ts';

async function finished(server, settings) {
  const seats = await conquestAt(server, settings);
  await seats.first.table.send({ type: 'resign' });
  return seats;
}

test('a rematch has the same settings and seats, the other starter, and the spectators', async () => {
  const server = await testServer();
  const { match, first, second } = await finished(server, { clock: 60, listed: false });
  const spectator = await tableOf(guestAt(server), match);
  await Promise.all([first, second].map(({ table }) => table.send({ type: 'offerRematch' })));
  const { next } = (await spectator.until(({ view }) => view.next)).view;

  const tables = [await tableOf(first.client, next), await tableOf(second.client, next)];
  for (const table of tables) await table.pick(PICK);
  expect(tables[1].state).toMatchObject({
    viewer: second.table.state.viewer,
    view: { clock: 60, listed: false, options: { size: 11 }, place: { turn: 1 } },
  });
});

test('an offer can be declined, is made only once, and lapses at its deadline', async () => {
  const server = await testServer();
  const { first, second } = await finished(server);
  await first.table.send({ type: 'offerRematch' });
  await second.table.send({ type: 'declineRematch' });
  expect((await first.table.send({ type: 'offerRematch' })).code).toBe('rematchOffered');

  await second.table.send({ type: 'offerRematch' });
  const { view, now, viewer } = await fresh(second.table);
  expect([view.rematch, view.deadline - now]).toEqual([viewer, WAITS.rematch]);
  await server.pass(WAITS.rematch);
  expect((await fresh(first.table)).view.rematch).toBeUndefined();
});

test('a rematch that was agreed but not set up is set up later, once', async () => {
  const server = await testServer();
  const { first, second } = await finished(server);
  await first.table.send({ type: 'offerRematch' });
  const commit = server.store.log.commit.bind(server.store.log);
  const failed = new Promise((resolve) => {
    const spy = vi.spyOn(server.store.log, 'commit').mockImplementation(async (given) => {
      if (given.step.command.type !== 'continue') return commit(given);
      spy.mockRestore();
      resolve();
      throw new Error('connection lost');
    });
  });
  await second.table.send({ type: 'offerRematch' });
  await failed;
  await server.pass(TAKEOVER_MS);
  const { next } = (await fresh(first.table)).view;
  expect([(await first.client.lobby()).mine.rows, server.faults.splice(0).length]).toMatchObject([
    [{ match: next }],
    1,
  ]);
});
