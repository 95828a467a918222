import { gameOf } from '@lairlands/core';
import { expect } from 'vitest';
import { fresh, guestAt, tableOf } from './testServer.ts';

export const POOL_DUEL = gameOf({ mode: 'duel', rules: 2 });
export const DUELLIST = { hero: 'warrior', name: 'Ada' };

/** A second-edition Duel by invite, at its first draft. `first` and `second` are in order of play. */
export async function duelAt(server, settings, nonce) {
  const clients = [guestAt(server), guestAt(server)];
  const { match } = await clients[0].createMatch({ mode: 'duel', rules: 2, ...settings });
  const seats = await Promise.all(
    clients.map(async (client) => ({ client, table: await tableOf(client, match) })),
  );
  await seats[1].table.join();
  for (const { table } of seats) await table.pick(DUELLIST, nonce);
  const [first, second] = (await fresh(seats[0].table)).view.place ? seats : seats.toReversed();
  return { match, first, second };
}

/** Waits for the table's turn, and gives the order that a timeout would. */
export async function playPlainly(table) {
  const { view } = await table.until(({ view }) => view.place || view.outcome);
  if (!view.outcome) expect(await table.order(gameOf(view).pass(view.game))).toMatchObject({ ok: true });
}

export async function playOut(...tables) {
  await Promise.all(
    tables.map(async (table) => {
      while (!table.state.view.outcome) await playPlainly(table);
    }),
  );
}

/** The same as `duelAt`, at its first take. */
export async function poolAt(server, settings) {
  const duel = await duelAt(server, settings);
  for (const { table } of [duel.first, duel.second]) await playPlainly(table);
  await fresh(duel.first.table);
  return duel;
}
