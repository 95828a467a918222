import { expect, test } from 'vitest';
import { fresh, guestAt, tableOf, testServer } from './testServer.ts';

test('two guests meet in a quick Duel, where a timeout attacks and three in a row forfeit', async () => {
  const server = await testServer();
  const tables = await Promise.all(
    [guestAt(server), guestAt(server)].map(async (guest) =>
      tableOf(guest, (await new Promise((resolve) => guest.seek('duel', resolve))).match),
    ),
  );
  for (const table of tables) await table.pick({ hero: 'warrior', name: 'Ada' });
  const { viewer, view, now } = await fresh(tables[0]);
  expect(view.deadline - now).toBe(30_000);
  const starter = view.place ? viewer : 1 - viewer;

  for (let turn = 0; turn < 5; turn++) await server.pass(30_000);
  const { chronicle, view: last } = await fresh(tables[0]);
  expect(chronicle.filter(({ type }) => ['missed', 'blocked', 'wounded'].includes(type))).toHaveLength(4);
  expect(last.outcome).toEqual({ winner: 1 - starter, reason: 'outOfTime' });
});
