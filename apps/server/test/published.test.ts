import { capitalised, FairDice, gameOf, MODES, oneOf, RULESETS } from '@lairlands/core';
import { Validator } from '@seriousme/openapi-schema-validator';
import { Ajv2020 } from 'ajv/dist/2020.js';
import express from 'express';
import { expect, onTestFinished, test, vi } from 'vitest';
import { NONCE } from './delving.ts';
import { COMPONENTS, checkedGuest, faultsAs, OPEN_API, SCHEMA } from './publishedCheck.ts';
import { PASSWORD, PICK, testServer } from './testServer.ts';

const ORDERS = 15;
const HERO = { hero: 'warrior', name: 'Ada' };
const DUEL = { mode: 'duel', rules: 2 };
const GAMES = MODES.flatMap((mode) => RULESETS[mode].map(({ version }) => [mode, version]));

function routesOf({ stack }) {
  return stack.flatMap(({ route, handle }) => {
    if (route) return Object.keys(route.methods).map((method) => `${method} /api${route.path}`);
    return handle.stack ? routesOf(handle) : [];
  });
}

async function checkedAccount(server, handle) {
  const guest = await checkedGuest(server);
  await guest.call('POST /account', { body: { handle, password: PASSWORD } });
  return guest;
}

let sent = 0;
async function give(guest, match, command, seat = undefined) {
  const answer = await guest.ask('command', { match, id: `id${sent++}`, seat, command });
  expect(answer).toMatchObject({ ok: true });
}

test('both documents are served with no guest, and name no address of their own', async () => {
  const { url } = await testServer();
  const read = async (name) => (await fetch(`${url}/api/${name}`)).json();
  expect(await read('openapi.json')).toEqual(OPEN_API);
  expect(await read('schema.json')).toEqual(SCHEMA);
  const behindProxy = new URL(OPEN_API.servers[0].url, 'https://example.com/play/api/openapi.json');
  expect(behindProxy.href).toBe('https://example.com/play/');
});

test('the documents are valid, and agree on what a name means', async () => {
  expect(await new Validator().validate(structuredClone(OPEN_API))).toEqual({ valid: true });
  expect(new Ajv2020().validateSchema(SCHEMA)).toBe(true);
  const shared = Object.keys(COMPONENTS).filter((name) => name in SCHEMA.$defs);
  expect(shared).toContain('Duel2View');
  for (const name of shared) expect(COMPONENTS[name], name).toEqual(SCHEMA.$defs[name]);
  const ids = Object.values(OPEN_API.paths)
    .flatMap(Object.values)
    .map(({ operationId }) => operationId);
  expect(ids).toEqual([...new Set(ids)]);
});

test.each(GAMES)('a %s of ruleset %i has its definitions', (mode, rules) => {
  const parts = ['Options', 'Pick', 'Order', 'Command', `${rules}View`, `${rules}Game`, `${rules}Event`];
  for (const part of parts) expect(SCHEMA.$defs).toHaveProperty(capitalised(mode) + part);
});

test('the OpenAPI document has the routes that the server has, and no others', async () => {
  const use = vi.spyOn(express.application, 'use');
  onTestFinished(() => use.mockRestore());
  await testServer();
  const [, api] = use.mock.calls.find(([path]) => path === '/api');
  const described = Object.entries(OPEN_API.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method} ${path}`),
  );
  const unnamed = (routes) => routes.map((route) => route.replace(/:\w+|\{\w+\}/g, '*')).sort();
  expect(unnamed(described)).toEqual(unnamed(routesOf(api)));
});

test.each(GAMES)(
  'a %s of ruleset %i fits the documents, from its creation to its file',
  async (mode, rules) => {
    const guest = await checkedGuest(await testServer());
    const options = mode === 'conquest' ? { size: 11, fog: true } : {};
    const { match } = await guest.call('POST /matches', { body: { mode, rules, options } });
    const seats = gameOf({ mode, rules }).seats === 2 ? [0, 1] : [0];
    await guest.ask('watch', { match });
    if (seats.length > 1) await give(guest, match, { type: 'join' });
    for (const seat of seats)
      await give(guest, match, { type: 'pick', pick: mode === 'conquest' ? PICK : HERO, nonce: NONCE }, seat);

    const dice = new FairDice('orders');
    let [seat, given, view] = [0, 0, {}];
    while (given < ORDERS && !view.outcome) {
      ({ view } = await guest.ask('watch', { match, as: seat }));
      const { orders } = await guest.ask('legal', { match, as: seat });
      if (view.place) {
        await give(guest, match, { type: 'order', order: oneOf(dice, orders), place: view.place }, seat);
        given++;
      } else seat = (seat + 1) % seats.length;
    }
    expect(given).toBeGreaterThan(0);
    await guest.call('GET /lobby', { query: `?modes=${mode}` });
    await guest.ask('command', { match, id: 'last', seat, command: { type: 'resign' } });
    await guest.ask('watchShow', { match });
    expect(await guest.heard()).toContain('update');
    await guest.call('GET /matches/{code}/past', { code: match });
    await guest.call('GET /matches/{code}/file', { code: match });
  },
);

test('a challenge, a rated match and what follows from it fit the documents', async () => {
  const server = await testServer();
  const [ada, bob] = [await checkedAccount(server, 'Ada'), await checkedAccount(server, 'Bob')];
  await bob.ask('watchLobby');
  const { match } = await ada.call('POST /challenges', { body: { ...DUEL, handle: 'Bob', rated: true } });
  expect((await bob.call('GET /challenges')).received).toHaveLength(1);
  await bob.ask('watch', { match });
  await give(bob, match, { type: 'join' });
  for (const player of [ada, bob]) await give(player, match, { type: 'pick', pick: HERO, nonce: NONCE });
  await bob.ask('say', { match, id: 'hello', text: 'Hello' });
  await server.pass(10_000);
  await ada.call('GET /tv');
  await ada.ask('watchTv');
  await give(ada, match, { type: 'resign' });
  await ada.call('POST /friends/follow', { body: { handle: 'Bob' } });
  for (const route of [
    'rules',
    'friends',
    'daily',
    'guest/matches',
    'guest/record',
    'guest/delves',
    'account',
  ])
    await ada.call(`GET /${route}`);
  await ada.call('GET /matches/{code}/ratings', { code: match });
  await ada.call('GET /leaders/{mode}', { mode: 'duel' });
  expect((await ada.call('GET /players/{handle}', { handle: 'Bob' })).recent).toHaveLength(1);
  await ada.call('GET /players/{handle}', { handle: 'Nobody', status: 404 });
  for (const player of [ada, bob]) await player.ask('seek', DUEL);
  await expect.poll(bob.heard).toEqual(expect.arrayContaining(['notice', 'said', 'pulse', 'paired']));
});

test('a bot account, its challenge and the ladder fit the documents', async () => {
  const server = await testServer();
  const ada = await checkedAccount(server, 'Ada');
  const body = { handle: 'Clank' };
  await ada.call('POST /bots', { body });
  const bot = await checkedGuest(server, (await ada.call('POST /bots/token', { body })).token);
  const { match } = await ada.call('POST /challenges', { body: { ...DUEL, ...body } });
  expect((await ada.call('GET /challenges')).sent).toMatchObject([{ rivalIsBot: true }]);
  await give(bot, match, { type: 'join' });
  expect((await bot.ask('watch', { match })).view.players[1].account).toBe('bot');
  expect((await ada.call('GET /bots')).bots).toHaveLength(1);
  await ada.call('GET /players/{handle}', body);
  await ada.call('GET /ladder/{mode}', { mode: 'duel' });
  await ada.call('POST /bots/delete', { body });
});

test('a tournament fits the documents', async () => {
  const server = await testServer();
  const players = [
    await checkedAccount(server, 'Olga'),
    await checkedGuest(server),
    await checkedGuest(server),
  ];
  const [olga] = players;
  const body = { ...DUEL, title: 'Club night', format: 'knockout', capacity: 8, bots: true };
  const { tournament: code } = await olga.call('POST /tournaments', { body });
  for (const player of players)
    await player.call('POST /tournaments/{code}', { code, body: { type: 'join' } });
  const started = await olga.call('POST /tournaments/{code}', { code, body: { type: 'start' } });
  expect(started.boards).toHaveLength(2);
  await olga.call('GET /tournaments');
});

test.each([
  ['CommandRequest', { match: 'X', id: 'a', command: { type: 'order', order: { type: 'endTurn' } } }],
  ['CommandRequest', { match: 'X', id: 'a', command: { type: 'pick', pick: HERO, nonce: 'short' } }],
  ['DuelOrder', { type: 'take', die: 7, action: 'attack' }],
  ['DuelOrder', { type: 'endTurn' }],
  ['NewMatch', { mode: 'conquest', options: { size: 12 } }],
  ['NewTournament', { mode: 'duel', title: 'Club night', format: 'swiss', capacity: 1 }],
  ['SeekRequest', { mode: 'hunt' }],
  ['WatchAnswer', { ok: true }],
  ['WatchAnswer', { ok: false, code: 'unheardOf', message: '' }],
  ['OnUpdate', { match: 'X', seq: 1, events: [{ type: 'moved' }], patch: {} }],
])('a wrong %s does not fit: %j', (name, message) => {
  expect(faultsAs(name, message)).not.toEqual([]);
});
