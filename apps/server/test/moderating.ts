import { moderator } from '../src/command/moderator.ts';
import { accountAt, PICK, tableOf } from './testServer.ts';

export const texts = ({ chat }) => chat.map(({ text }) => text);

export async function moderatorAt(server, handle = 'Warden') {
  const client = await accountAt(server, handle);
  await moderator(server.store, server.clock.now(), 'add', handle);
  return client;
}

/** A Duel in which `host` has seat 0 and `rival` seat 1. */
export async function duelOf(host, rival) {
  const { match } = await host.createMatch({ mode: 'duel', listed: true });
  const tables = [await tableOf(host, match), await tableOf(rival, match)];
  await tables[1].join();
  return { match, tables };
}

export async function pickBoth(tables, names = ['Ada', 'Bea']) {
  await Promise.all(tables.map((table, seat) => table.pick({ hero: PICK.hero, name: names[seat] })));
  await Promise.all(tables.map((table) => table.until(({ view }) => view.game)));
}

/** Resolves when the server next tells the client that its conduct has changed. */
export function nextConduct(client) {
  return new Promise((resolve) => client.moderation.onConduct(resolve));
}
