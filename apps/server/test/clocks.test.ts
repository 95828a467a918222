import { DAY, HOUR, MINUTE, SECOND, WAITS } from '@lairlands/core';
import { expect, test, vi } from 'vitest';
import { HEARTBEAT_MS, IDLE_MS } from '../src/matches/Matches.ts';
import { conquestDrawn } from './conquestDrawn.ts';
import { linkTo } from './linkTo.ts';
import {
  conquestAt,
  fresh,
  guestAt,
  huntOf,
  invite,
  PICK,
  socketOf,
  tableOf,
  testServer,
} from './testServer.ts';

const TURN = 120 * SECOND;

async function timeLeft(table) {
  const { view, now } = await fresh(table);
  return view.deadline - now;
}

test('a turn ends when its time is up, not before, and three in a row forfeit', async () => {
  const server = await testServer();
  const { first, second } = await conquestAt(server);
  await server.pass(TURN - SECOND);
  expect([await timeLeft(first.table), await timeLeft(second.table)]).toEqual([SECOND, SECOND]);
  await server.pass(SECOND);
  for (let round = 0; round < 2; round++) {
    await second.table.until(({ view }) => view.place);
    expect(await timeLeft(second.table)).toBe(TURN);
    await second.table.order({ type: 'endTurn' });
    await server.pass(TURN);
  }
  expect((await fresh(first.table)).view.outcome).toEqual({
    winner: second.table.state.viewer,
    reason: 'outOfTime',
  });
});

test('a player who ends a turn in time starts the count afresh', async () => {
  const server = await testServer();
  const { first, second } = await conquestAt(server, { clock: 60 });
  const timeouts = async () => (await fresh(first.table)).view.players[first.table.state.viewer].timeouts;
  await server.pass(MINUTE);
  await fresh(second.table);
  await second.table.order({ type: 'endTurn' });
  expect(await timeouts()).toBe(1);
  await first.table.order({ type: 'endTurn' });
  expect(await timeouts()).toBeUndefined();
});

test('a clock that the mode does not have is refused, and a match with a bot has none', async () => {
  const guest = guestAt(await testServer());
  expect((await guest.createMatch({ mode: 'conquest', clock: 7 })).message).toContain(
    '60, 120, 300, 86400, 0',
  );
  const { match } = await guest.createMatch({ mode: 'conquest', clock: 60, bots: ['squire'] });
  expect([(await tableOf(guest, match)).state.view.clock, (await huntOf(guest)).state.view.clock]).toEqual([
    0, 0,
  ]);
});

test('an outage longer than the clock costs nobody time, presence or the match', async () => {
  const before = await testServer();
  const { match, first } = await conquestAt(before);
  const { token } = await first.client.greet();
  await before.pass(20 * SECOND);
  await before.stop();
  await before.clock.advance(5 * HOUR);

  const after = await testServer({ folder: before.folder, clock: before.clock });
  await after.clock.advance(SECOND);
  const table = await tableOf(guestAt(after, token), match);
  expect(await timeLeft(table)).toBe(TURN - 21 * SECOND);
  expect((await table.send({ type: 'claim' })).code).toBe('notAwayLongEnough');
  await after.pass(TURN - 21 * SECOND);
  expect((await fresh(table)).chronicle).toContainEqual(expect.objectContaining({ type: 'timedOut' }));
});

test('a server that was frozen credits the gap before any deadline fires', async () => {
  const server = await testServer();
  const { first } = await conquestAt(server);
  await server.clock.advance(HOUR);
  expect(await timeLeft(first.table)).toBe(TURN);
});

test('dropping and returning ten times gains and loses nobody time', async () => {
  const server = await testServer();
  const { match, first, second } = await conquestAt(server);
  const { token } = await first.client.greet();
  const seat = first.table.state.viewer;
  let { client } = first;
  for (let drop = 1; drop <= 10; drop++) {
    client.close();
    await second.table.until(({ away }) => seat in away);
    await server.pass(3 * SECOND);
    client = guestAt(server, token);
    expect(await timeLeft(await tableOf(client, match))).toBe(TURN - drop * 3 * SECOND);
    await second.table.until(({ away }) => !(seat in away));
  }
});

test('an order given offline never lands in a later turn, and the player is told', async () => {
  const server = await testServer();
  const { match, first, second } = await conquestAt(server);
  const link = await linkTo(server);
  const client = guestAt(link, (await first.client.greet()).token);
  const table = await tableOf(client, match);
  await new Promise((resolve) => client.onConnection(resolve) && link.cut());
  const answer = table.order({ type: 'endTurn' });
  await server.pass(TURN);
  await fresh(second.table);
  await second.table.order({ type: 'endTurn' });
  link.mend();
  expect(await answer).toMatchObject({
    code: 'outOfPlace',
    message: expect.stringContaining('not carried out'),
  });
  expect(table.state.view.place).toEqual({ turn: 3, order: 0 });
});

test('a player is away once their last match tab closes, and the win can be claimed two minutes on', async () => {
  const server = await testServer();
  const { match, first, second } = await conquestAt(server, { clock: 300 });
  const seat = second.table.state.viewer;
  const [otherTab, lobbyTab] = [await socketOf(server, second.client), await socketOf(server, second.client)];
  await Promise.all([otherTab.ask('watch', { match }), lobbyTab.ask('watchLobby', {})]);
  second.table.leave();
  await tableOf(second.client, (await invite(server)).match);
  await server.pass(WAITS.absence);
  expect([(await fresh(first.table)).away, (await first.table.send({ type: 'claim' })).code]).toEqual([
    {},
    'notAwayLongEnough',
  ]);

  otherTab.socket.close();
  const { away, now } = await first.table.until(({ away }) => seat in away);
  expect(away[seat]).toBe(now);
  await server.pass(WAITS.absence - SECOND);
  expect((await first.table.send({ type: 'claim' })).code).toBe('notAwayLongEnough');
  await server.pass(SECOND);
  await first.table.send({ type: 'claim' });
  expect(first.table.state.view.outcome).toEqual({ winner: 1 - seat, reason: 'left' });
});

test('a player who looks on from the spectators’ place is not away', async () => {
  const server = await testServer();
  const { match, first, second } = await conquestAt(server, { clock: 300 });
  const seat = second.table.state.viewer;
  const watching = await tableOf(second.client, match, 'spectator');
  await server.pass(WAITS.absence);
  expect([(await fresh(first.table)).away, (await first.table.send({ type: 'claim' })).code]).toEqual([
    {},
    'notAwayLongEnough',
  ]);
  watching.leave();
  expect((await first.table.until(({ away }) => seat in away)).watching).toBe(0);
});

test('absence before the game began does not count towards a claim', async () => {
  const server = await testServer();
  const { host, match } = await invite(server);
  await (await tableOf(host, match)).pick(PICK);
  const table = await tableOf(guestAt(server), match);
  host.close();
  await table.until(({ away }) => 0 in away);
  await server.pass(WAITS.absence);
  await table.join();
  await table.pick(PICK);
  expect((await table.send({ type: 'claim' })).code).toBe('notAwayLongEnough');
});

test('a node whose own beat has stalled takes no time from the next player', async () => {
  const stalled = await testServer();
  const { first, second } = await conquestAt(stalled);
  const now = stalled.clock.now() + 100 * SECOND;
  await stalled.store.db.updateTable('uptime').set({ alive_at: now }).execute();
  vi.spyOn(stalled.clock, 'now').mockReturnValue(now);
  await first.table.order({ type: 'endTurn' });
  expect((await fresh(second.table)).view.deadline).toBe(now + TURN);
});

test('a player who walks away in a lair is withdrawn when the added time is up too', async () => {
  const server = await testServer();
  const { blue, red } = await conquestDrawn(server, 'H ogre . h');
  await blue.order({ type: 'fight', unit: Object.keys(blue.state.view.game.units)[0], at: 'b1' });
  expect(await timeLeft(red)).toBe(TURN + 30 * SECOND);
  await server.pass(TURN);
  expect((await fresh(red)).view.game.fight).toBeDefined();
  await server.pass(30 * SECOND);
  const { game, place } = (await fresh(red)).view;
  expect([game.fight, place.turn]).toEqual([undefined, 2]);
});

test('a match of a day a turn cannot be claimed', async () => {
  const server = await testServer();
  const { first, second } = await conquestAt(server, { clock: 86_400 });
  second.client.close();
  await first.table.until(({ away }) => second.table.state.viewer in away);
  await server.pass(HOUR);
  expect((await first.table.send({ type: 'claim' })).code).toBe('noClaims');
});

const invited = async (server, settings) => {
  const { host, match } = await invite(server, settings);
  return tableOf(host, match);
};
const picking = async (server, settings) => {
  const table = await invited(server, settings);
  await (await tableOf(guestAt(server), table.state.match)).join();
  await table.pick(PICK);
  return table;
};

test.each([
  ['a public challenge', invited, WAITS.briskInvite, 'expired'],
  ['an invite by link', (server) => invited(server, { listed: false }), WAITS.invite, 'expired'],
  ['a pick', picking, WAITS.briskPick, 'expired'],
  ['a pick with no clock', (server) => picking(server, { clock: 0 }), WAITS.pick, 'expired'],
  [
    'a turn with no clock',
    async (server) => (await conquestAt(server, { clock: 0 })).second.table,
    7 * DAY,
    'abandoned',
  ],
  ['a Hunt', (server) => huntOf(guestAt(server)), DAY, 'abandoned'],
])('the wait for %s has a deadline that is shown and kept', async (_, begin, wait, reason) => {
  const server = await testServer();
  const table = await begin(server);
  expect(await timeLeft(table)).toBe(wait);
  await server.pass(wait - SECOND);
  expect((await fresh(table)).view.outcome).toBeUndefined();
  await server.pass(SECOND);
  expect((await fresh(table)).view.outcome.reason).toBe(reason);
});

test('a match that nobody watches leaves memory, and its deadline still comes', async () => {
  const server = await testServer();
  const { host, match } = await invite(server);
  expect(server.matchesInMemory()).toBe(1);
  await server.pass(IDLE_MS + HEARTBEAT_MS);
  expect(server.matchesInMemory()).toBe(0);
  await server.pass(WAITS.briskInvite);
  expect((await host.lobby()).mine.rows).toEqual([]);
  expect((await tableOf(host, match)).state.view.outcome).toEqual({ reason: 'expired' });
  expect(await server.store.matches.due(server.clock.now() + 30 * DAY, 10)).toEqual([]);
});
