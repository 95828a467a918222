import { expect, test } from 'vitest';
import {
  conquestAt,
  endTurnMessage,
  fresh,
  guestAt,
  invite,
  PICK,
  rawSocket,
  SEED,
  socketOf,
  tableOf,
  testServer,
} from './testServer.ts';

test('of twenty guests who take the last seat at once, one gets it and the rest can watch', async () => {
  const server = await testServer();
  const { match } = await invite(server);
  const tables = await Promise.all(Array.from({ length: 20 }, () => tableOf(guestAt(server), match)));
  const answers = await Promise.all(tables.map((table) => table.join()));
  expect(answers.map(({ code }) => code ?? 'seated').sort()).toEqual([
    ...Array(19).fill('matchFull'),
    'seated',
  ]);
  expect(tables.map(({ state }) => state.view.phase)).toEqual(Array(20).fill('picking'));
});

test('the host can take the other seat from a second connection, and each plays its own', async () => {
  const server = await testServer();
  const { host, match } = await invite(server);
  const tabs = [
    await tableOf(host, match, 0),
    await tableOf(guestAt(server, (await host.greet()).token), match),
  ];
  await tabs[1].join();
  await tabs[0].pick(PICK);
  await tabs[1].pick({ ...PICK, hero: 'thief' });
  expect(tabs[1].state).toMatchObject({ viewer: 1, seats: [0, 1] });
  expect(tabs[1].state.view.players.map(({ pick }) => pick.hero)).toEqual(['warrior', 'thief']);
});

test('a spectator and the other player can neither give a seat’s orders nor take its view', async () => {
  const server = await testServer();
  const { match, first, second } = await conquestAt(server);
  const seat = first.table.state.viewer;
  for (const [client, viewer] of [
    [guestAt(server), 'spectator'],
    [second.client, 1 - seat],
  ]) {
    const { ask } = await socketOf(server, client);
    expect((await ask('command', { ...endTurnMessage(first.table), seat })).code).toBe('notSeated');
    expect((await ask('watch', { match, as: seat })).viewer).toBe(viewer);
  }
  expect((await first.table.order({ type: 'endTurn' })).ok).toBe(true);
});

test('two connections of one player stay in step', async () => {
  const server = await testServer();
  const { match, first } = await conquestAt(server);
  const other = await tableOf(guestAt(server, (await first.client.greet()).token), match);
  await other.order({ type: 'endTurn' });
  const state = await first.table.until(({ view }) => !view.place);
  expect([state.view, state.chronicle]).toEqual([other.state.view, other.state.chronicle]);
});

test('no frame holds the seed, a token or an unrevealed pick', async () => {
  const server = await testServer();
  const { host, match } = await invite(server);
  const friend = guestAt(server);
  const sockets = [await socketOf(server, friend), await socketOf(server, guestAt(server))];
  const [hosts, friends] = [await tableOf(host, match), await tableOf(friend, match)];
  await friends.join();
  const heard = async () => {
    await Promise.all(sockets.map(({ ask }) => ask('watch', { match })));
    return sockets.flatMap(({ heard }) => heard).join();
  };
  await heard();
  await hosts.pick({ faction: 'romans', hero: 'thief', name: 'Hidden' });
  expect(await heard()).not.toMatch(/romans|thief|Hidden/);
  await friends.pick(PICK);
  expect(await heard()).toContain('Hidden');
  expect(await heard()).not.toMatch(new RegExp(`${SEED}|${(await host.greet()).token}`));
  await hosts.send({ type: 'resign' });
  expect(await heard()).toContain(SEED);
});

test('a seat takes no command on the word of a public name, of no token, or of a player in another match', async () => {
  const server = await testServer();
  const { first } = await conquestAt(server);
  const other = await conquestAt(server);
  const { viewer: seat, view, match } = first.table.state;
  for (const token of [undefined, view.players[seat].name, match])
    expect((await rawSocket(server, { token })).refusal.code).toBe('unknownGuest');
  const { ask } = await socketOf(server, other.first.client);
  expect((await ask('command', { ...endTurnMessage(first.table), seat })).code).toBe('notSeated');
  expect((await fresh(first.table)).view).toEqual(view);
});

test('a player who reloads while the old socket is open has the same seat and state at once', async () => {
  const server = await testServer();
  const { match, second } = await conquestAt(server);
  const { ask } = await socketOf(server, second.client);
  const { viewer, view, chronicle } = second.table.state;
  expect(await ask('watch', { match })).toMatchObject({ viewer, view, chronicle });
});

test('a player may abort until their own first order', async () => {
  const { first, second } = await conquestAt(await testServer());
  await first.table.order({ type: 'endTurn' });
  expect([first.table.state.view.mayCancel, (await first.table.send({ type: 'cancel' })).code]).toEqual([
    undefined,
    'alreadyStarted',
  ]);
  await second.table.send({ type: 'cancel' });
  expect(second.table.state.view.outcome).toEqual({ reason: 'cancelled' });
});

test('two picks in the same instant both count', async () => {
  const server = await testServer();
  const { host, match } = await invite(server);
  const tables = [await tableOf(host, match), await tableOf(guestAt(server), match)];
  await tables[1].join();
  await Promise.all(['thief', 'paladin'].map((hero, seat) => tables[seat].pick({ ...PICK, hero })));
  expect((await fresh(tables[0])).view).toMatchObject({
    phase: 'playing',
    players: [{ pick: { hero: 'thief' } }, { pick: { hero: 'paladin' } }],
  });
});
