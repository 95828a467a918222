import { readFileSync } from 'node:fs';
import { HOUR, MINUTE } from '@lairlands/core';
import { expect, test, vi } from 'vitest';
import { DEFAULT_LIMITS } from '../src/guards/limits.ts';
import { addressOf } from '../src/guards/ProxyConfig.ts';
import { LIVE_MS } from '../src/store/MatchIndex.ts';
import {
  conquestAt,
  endTurnMessage,
  fresh,
  guestAt,
  invite,
  post,
  rawSocket,
  socketOf,
  tableOf,
  testServer,
} from './testServer.ts';

const CONQUEST = { mode: 'conquest' };
const BOTS = { ...CONQUEST, bots: ['squire'] };

async function codesOf(count, ask) {
  const codes = [];
  for (let index = 0; index < count; index++) codes.push((await ask(index))?.code ?? 'ok');
  return codes;
}

test('a guest who floods is refused until the next minute, at no cost to the neighbours', async () => {
  const server = await testServer({ limits: { commandsPerGuest: 20, commandsPerAddress: 60 } });
  const { first, second } = await conquestAt(server);
  const { ask } = await socketOf(server, first.client);
  await codesOf(100, () => ask('unseek', {}));
  expect((await first.table.order({ type: 'endTurn' })).code).toBe('tooFast');
  expect((await first.client.lobby()).code).toBe('tooFast');
  expect((await second.table.say('still here')).ok).toBe(true);
  await server.pass(MINUTE);
  expect((await first.table.order({ type: 'endTurn' })).ok).toBe(true);
});

test.each([
  ['commandsPerAddress', 'tooFast', (guest) => guest.record()],
  ['newGuestsPerAddress', 'tooManyGuests', (guest) => guest.greet()],
  ['replaysPerAddress', 'tooFast', async (guest) => guest.past((await guest.createMatch(CONQUEST)).match)],
  ['newMatchesPerAddress', 'tooFast', (guest) => guest.createMatch(CONQUEST)],
  ['openMatchesPerAddress', 'tooManyMatches', (guest) => guest.createMatch(CONQUEST)],
  ['botMatchesPerAddress', 'botsBusy', (guest) => guest.createMatch(BOTS)],
  ['botMatches', 'botsBusy', (guest) => guest.createMatch(BOTS)],
])('%s holds over many guests, and passes with time', async (limit, code, ask) => {
  const server = await testServer({ limits: { [limit]: 2 } });
  const once = async () => {
    const guest = guestAt(server);
    // With no socket, only the request counts.
    guest.close();
    return ask(guest);
  };
  expect(await codesOf(3, once)).toEqual(['ok', 'ok', code]);
  // Twice, since a bot's pick may still have been on its way.
  await server.pass(LIVE_MS);
  await server.pass(HOUR);
  expect((await once()).ok).toBe(true);
});

test.each([
  ['newMatchesPerGuest', 'tooFast'],
  ['openMatchesPerGuest', 'tooManyMatches'],
])('%s holds for that guest alone', async (limit, code) => {
  const server = await testServer({ limits: { [limit]: 2 } });
  const guest = guestAt(server);
  expect(await codesOf(3, () => guest.createMatch(CONQUEST))).toEqual(['ok', 'ok', code]);
  expect((await guestAt(server).createMatch(CONQUEST)).ok).toBe(true);
});

test('joining and seeking count as open matches too, and cancelling one makes room', async () => {
  const server = await testServer({ limits: { openMatchesPerGuest: 1 } });
  const { host, match } = await invite(server);
  const other = await tableOf(host, (await invite(server)).match);
  expect([
    (await other.join()).code,
    (await new Promise((resolve) => host.seek('conquest', resolve))).code,
  ]).toEqual(['tooManyMatches', 'tooManyMatches']);
  await (await tableOf(host, match)).send({ type: 'cancel' });
  expect((await other.join()).ok).toBe(true);
});

test('chat is limited for a guest and for an address', async () => {
  const { first, second } = await conquestAt(
    await testServer({ limits: { chatPerGuest: 2, chatPerAddress: 3 } }),
  );
  expect(await codesOf(3, () => first.table.say('hi'))).toEqual(['ok', 'ok', 'tooFast']);
  expect(await codesOf(2, () => second.table.say('hi'))).toEqual(['ok', 'tooFast']);
});

test('sockets are limited for a guest and for an address, even in a rush, and a client is told', async () => {
  const server = await testServer({ limits: { socketsPerGuest: 2, socketsPerAddress: 3 } });
  const tokenOf = async () => (await (await post(server, 'guest', { bearer: true })).json()).token;
  const [one, other] = [await tokenOf(), await tokenOf()];
  const rush = await Promise.all(Array.from({ length: 6 }, () => rawSocket(server, { token: one })));
  expect(rush.map(({ refusal }) => refusal?.code ?? 'ok').sort()).toEqual([
    'ok',
    'ok',
    ...Array(4).fill('tooManySockets'),
  ]);
  expect((await rawSocket(server, { token: other })).refusal).toBeUndefined();
  expect((await guestAt(server, other).watch('ABCDEFGH')).code).toBe('tooManySockets');
});

test('a connection whose socket has left or was refused is closed, and JSONP is not served', async () => {
  const server = await testServer();
  const { socket } = await socketOf(server, guestAt(server));
  await new Promise((resolve) => socket.io.engine.on('close', resolve).write('1'));
  const polling = `${server.url}/socket.io/?EIO=4&transport=polling`;
  expect([(await fetch(polling)).status, (await fetch(`${polling}&j=0`)).status]).toEqual([200, 400]);
});

test('a rematch counts against the address like any match', async () => {
  const server = await testServer({ limits: { openMatchesPerAddress: 1 } });
  const guest = guestAt(server);
  const table = await tableOf(guest, (await guest.createMatch(BOTS)).match);
  await table.send({ type: 'cancel' });
  await table.send({ type: 'offerRematch' });
  await table.until(({ view }) => view.next);
  expect((await guest.createMatch(CONQUEST)).code).toBe('tooManyMatches');
});

test('a socket watches only so many matches', async () => {
  const server = await testServer({ limits: { tablesPerSocket: 1 } });
  const guest = guestAt(server);
  expect(await codesOf(2, async () => guest.watch((await invite(server)).match))).toEqual([
    'ok',
    'tooManyTables',
  ]);
});

test('undo cannot grow a turn without end', async () => {
  const { first } = await conquestAt(await testServer());
  const unit = `${first.table.state.view.game.active[0]}2`;
  const codes = await codesOf(
    101,
    async () => (await first.table.order({ type: 'disband', unit })) && first.table.order({ type: 'undo' }),
  );
  expect(codes.slice(-2)).toEqual(['ok', 'undoneEnough']);
});

test('a spectator who stops reading is dropped, and the match goes on', async () => {
  const server = await testServer({
    limits: { commandsPerGuest: 1e6, commandsPerAddress: 1e6, backlogBytes: 50_000 },
  });
  const { match, first } = await conquestAt(server);
  // A long chat makes each answer large, so that fewer are needed.
  const talker = await tableOf(guestAt(server), match);
  for (let line = 0; line < 25; line++) await talker.say('語'.repeat(280));
  talker.leave();
  const { socket, ask } = await socketOf(server, guestAt(server));
  await ask('watch', { match });
  socket.io.engine.transport.ws.pause();
  // The system's own buffers take some megabytes before anything waits in the server.
  for (let round = 0; round < 400 && (await fresh(first.table)).watching > 0; round++) {
    for (let count = 0; count < 50; count++) socket.emit('watch', { match }, () => {});
  }
  await first.table.until(({ watching }) => watching === 0);
  socket.io.engine.transport.ws.terminate();
  expect((await first.table.order({ type: 'endTurn' })).ok).toBe(true);
});

test('a page of another origin can neither open a socket nor change anything', async () => {
  const server = await testServer({ proxy: { proxies: 0, origins: ['https://play.example'] } });
  const { token } = await guestAt(server).greet();
  for (const [headers, code] of [
    [{ origin: 'https://other.example' }, 'wrongOrigin'],
    [{ origin: 'null' }, 'wrongOrigin'],
    [{ origin: 'http://127.0.0.1:1' }, 'wrongOrigin'],
    [{ origin: 'https://other.example', 'x-forwarded-host': 'other.example' }, 'wrongOrigin'],
    [{ origin: server.url }, undefined],
    [{ origin: 'https://proxied.example', 'sec-fetch-site': 'same-origin' }, undefined],
    [{ origin: 'https://play.example' }, undefined],
  ]) {
    const created = await post(server, 'matches', CONQUEST, { ...headers, authorization: `Bearer ${token}` });
    expect([
      (await created.json()).code,
      (await rawSocket(server, { token }, headers)).refusal?.code,
    ]).toEqual([code, code]);
  }
});

test.each([
  [0, [200, 429, 429], false],
  [1, [200, 200, 429], true],
])('with %i trusted proxies, their headers count or do not', async (proxies, statuses, secure) => {
  const server = await testServer({ limits: { newGuestsPerAddress: 1 }, proxy: { proxies, origins: [] } });
  const responses = [];
  for (const from of ['192.0.2.1', '192.0.2.2', '192.0.2.9, 192.0.2.2'])
    responses.push(
      await post(server, 'guest', {}, { 'x-forwarded-for': from, 'x-forwarded-proto': 'https' }),
    );
  const { headers } = responses[0];
  expect(responses.map(({ status }) => status)).toEqual(statuses);
  expect([headers.get('set-cookie').includes('Secure'), headers.has('strict-transport-security')]).toEqual([
    secure,
    secure,
  ]);
});

test('an IPv6 network counts as one address, and IPv4 is the same in either spelling', () => {
  const of = (remoteAddress) => addressOf({ socket: { remoteAddress }, headers: {} }, { proxies: 0 });
  expect([of('2001:db8::1'), of('::ffff:192.0.2.1')]).toEqual([of('2001:db8::ffff:2'), of('192.0.2.1')]);
  expect(new Set(['2001:db8::1', '2001:db8:0:1::1', '192.0.2.1', '192.0.2.2'].map(of)).size).toBe(4);
});

test('every answer has a strict policy and the other security headers', async () => {
  const { headers } = await fetch(`${(await testServer()).url}/healthz`);
  expect(headers.get('content-security-policy')).toMatch(
    /^default-src 'none';script-src 'self';.*frame-ancestors 'none'$/,
  );
  expect(headers.get('content-security-policy')).not.toMatch(/unsafe|\*/);
  expect(headers.get('x-content-type-options')).toBe('nosniff');
});

test('closing answers the command that is being saved', async () => {
  const server = await testServer();
  const { first } = await conquestAt(server);
  const { ask } = await socketOf(server, first.client);
  const commit = server.store.log.commit.bind(server.store.log);
  vi.spyOn(server.store.log, 'commit').mockImplementationOnce((given) => {
    void server.stop();
    return commit(given);
  });
  expect((await ask('command', endTurnMessage(first.table))).ok).toBe(true);
});

test('the docs give every limit with its default', () => {
  const docs = readFileSync(new URL('../../../docs/guards.md', import.meta.url), 'utf8');
  const listed = [...docs.matchAll(/^\| `(\w+)` +\| ([\d,]+) /gm)].map(([, name, value]) => [
    name,
    Number(value.replaceAll(',', '')),
  ]);
  expect(Object.fromEntries(listed)).toEqual(DEFAULT_LIMITS);
});
