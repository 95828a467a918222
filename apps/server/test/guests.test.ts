import { expect, test } from 'vitest';
import {
  conquestAt,
  finishHunt,
  guestAt,
  huntOf,
  invite,
  PICK,
  post,
  rawSocket,
  tableOf,
  testServer,
} from './testServer.ts';

import { rowsOf } from './testStore.ts';

const greet = (server, body, headers) => post(server, 'guest', body, headers);

test('a visitor becomes a guest through a cookie that no script can read or trade for a token', async () => {
  const server = await testServer();
  const first = await greet(server, {});
  expect(first.headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Lax$/);
  const cookie = first.headers.get('set-cookie').split(';')[0];
  const { name, token } = await first.json();
  expect(token).toBeUndefined();

  const again = await greet(server, {}, { cookie });
  expect([(await again.json()).name, again.headers.get('set-cookie').split(';')[0]]).toEqual([name, cookie]);
  expect(cookie).not.toContain((await (await greet(server, { bearer: true }, { cookie })).json()).token);
});

test('a form on another site cannot replace the cookie', async () => {
  const { url } = await testServer();
  const response = await fetch(`${url}/api/guest`, { method: 'POST', body: new URLSearchParams({ a: 'b' }) });
  expect([response.status, response.headers.get('set-cookie')]).toEqual([400, null]);
});

test('a token brings a program back as the same guest, and is not in the store', async () => {
  const server = await testServer();
  const greeting = await guestAt(server).greet();
  expect(await guestAt(server, greeting.token).greet()).toEqual(greeting);
  const stored = JSON.stringify(await rowsOf(server.store));
  expect([stored.includes(greeting.name), stored.includes(greeting.token)]).toEqual([true, false]);
});

test('a socket or request with no known token is refused, and so is another protocol', async () => {
  const server = await testServer();
  const { token } = await guestAt(server).greet();
  const refusals = await Promise.all(
    [{}, { token: 'made-up' }, { token: 7 }, { token, protocol: 0 }].map((auth) => rawSocket(server, auth)),
  );
  expect(refusals.map(({ refusal }) => refusal.code)).toEqual([
    'unknownGuest',
    'unknownGuest',
    'badMessage',
    'outdated',
  ]);
  expect((await fetch(`${server.url}/api/lobby`)).status).toBe(401);
});

test.each([
  ['1Bob', '1Bob'],
  ['Zoe\u0308', 'Zoë'],
  ['李雷', '李雷'],
  ['🐉', '🐉'],
  ['<b>x</b>', '<b>x</b>'],
  [' padded ', 'padded'],
  ["'; --", "'; --"],
])('a guest can be called %s, also on a socket that was open before', async (typed, name) => {
  const server = await testServer();
  const guest = guestAt(server);
  const table = await tableOf(guest, (await invite(server)).match);
  await guest.rename(typed);
  await table.join();
  expect([(await guest.greet()).name, table.state.view.players[1].name]).toEqual([name, name]);
});

test.each([
  ['   ', /visible/],
  ['a\u202eb', /direction/],
  ['a\0b', /control/],
  ['x'.repeat(25), /24/],
])('a bad name is refused with the cause (%#)', async (typed, cause) => {
  expect((await guestAt(await testServer()).rename(typed)).message).toMatch(cause);
});

test('a secret link brings the guest and their seats to another device, once and for a while', async () => {
  const server = await testServer();
  const { match, first } = await conquestAt(server);
  const { secret, minutes } = await first.client.linkDevice();
  const phone = guestAt(server);
  const table = await tableOf(phone, match);
  expect((await phone.move(secret)).name).toBe((await first.client.greet()).name);
  await table.until(({ view }) => view.place);
  expect((await table.order({ type: 'endTurn' })).ok).toBe(true);
  expect((await first.table.send({ type: 'offerDraw' })).ok).toBe(true);
  expect((await guestAt(server).move(secret)).code).toBe('unknownLink');

  const late = await first.client.linkDevice();
  await server.pass(minutes * 60_000);
  expect((await guestAt(server).move(late.secret)).code).toBe('unknownLink');
});

test('the record counts Hunts by hero and monster, fleeing ends a streak, and the past comes in pages', async () => {
  let hunts = 0;
  const server = await testServer({ newSeed: () => String(hunts++).padStart(64, '0') });
  const hunter = guestAt(server);
  const played = [];
  while (played.length < 12 || played.at(-1).verdict !== 'fled') {
    const table = await huntOf(hunter);
    const flees = played.length >= 11;
    while (!table.state.view.outcome)
      if (!flees || !(await table.order({ type: 'flee' })).ok) await table.order({ type: 'attack' });
    const { result, monster } = table.state.view.game;
    played.push({ match: table.state.match, verdict: result, foe: monster.kind });
    await server.pass(1000);
  }
  const { tallies, streaks } = await hunter.record();
  for (const { foe, hero, won } of tallies) {
    expect([hero, won]).toEqual([
      'warrior',
      played.filter((each) => each.foe === foe && each.verdict === 'won').length,
    ]);
  }
  expect(tallies.reduce((sum, { won, lost, fled }) => sum + won + lost + fled, 0)).toBe(played.length);
  const runs = played
    .map(({ verdict }) => (verdict === 'won' ? 'w' : ' '))
    .join('')
    .split(' ');
  expect(streaks.hunt).toEqual({ current: 0, best: Math.max(...runs.map(({ length }) => length)) });
  expect(await hunter.pastMatches(0)).toMatchObject({ page: 0, rows: played.toReversed().slice(0, 10) });
  expect((await hunter.pastMatches(99)).rows.at(-1)).toMatchObject(played[0]);

  const next = await huntOf(hunter);
  await finishHunt(next);
  expect((await hunter.record()).streaks.hunt.current).toBe(next.state.view.game.result === 'won' ? 1 : 0);
});

test('a record is kept as running totals, so the matches behind it are never read', async () => {
  const server = await testServer();
  const hunter = guestAt(server);
  const tables = [await huntOf(hunter), await huntOf(hunter), await huntOf(hunter)];
  await Promise.all(tables.map(finishHunt));
  await server.store.db.deleteFrom('seats').execute();
  const { tallies } = await hunter.record();
  for (const verdict of ['won', 'lost'])
    expect(tallies.reduce((sum, tally) => sum + tally[verdict], 0)).toBe(
      tables.filter(({ state }) => state.view.game.result === verdict).length,
    );
});

test('a match against a rival counts for both, and one that was cancelled or against oneself for nobody', async () => {
  const server = await testServer();
  const { first, second } = await conquestAt(server);
  await first.table.send({ type: 'resign' });
  expect((await second.client.pastMatches()).rows).toMatchObject([
    { verdict: 'won', reason: 'resigned', rival: (await first.client.greet()).name },
  ]);
  expect((await first.client.record()).tallies).toMatchObject([{ mode: 'conquest', won: 0, lost: 1 }]);

  const aborted = await conquestAt(server);
  await aborted.first.table.send({ type: 'cancel' });
  const { host, match } = await invite(server);
  const tabs = [
    await tableOf(host, match),
    await tableOf(guestAt(server, (await host.greet()).token), match),
  ];
  await tabs[1].join();
  for (const tab of tabs) await tab.pick(PICK);
  expect((await tabs[0].send({ type: 'resign' })).ok).toBe(true);
  for (const client of [host, aborted.second.client]) expect((await client.record()).tallies).toEqual([]);
});
