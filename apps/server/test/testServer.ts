import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { think } from '@lairlands/bots';
import { Client } from '@lairlands/client';
import { io } from 'socket.io-client';
import { expect, onTestFinished } from 'vitest';
import { createServer } from '../src/createServer.ts';
import { removeFolder } from './removeFolder.ts';
import { testStore } from './testStore.ts';

export const SEED = '5eed'.repeat(16);
export const PICK = { faction: 'greeks', hero: 'warrior', name: 'Ada' };

/** A clock that moves only when it is told to. `advance` resolves when the server has done what was due. */
export function manualClock() {
  let now = 1_000_000;
  const timers = new Set();
  const start = (timer) => timers.add(timer) && (() => timers.delete(timer));
  return {
    now: () => now,
    after: (ms, task) => start({ at: now + ms, task }),
    every: (ms, task) => start({ at: now + ms, task, ms }),
    async advance(ms) {
      now += ms;
      const due = [...timers].filter(({ at }) => at <= now);
      for (const timer of due) timer.ms ? Object.assign(timer, { at: now + timer.ms }) : timers.delete(timer);
      await Promise.all(due.map(({ task }) => task()));
    },
  };
}

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'lairlands-'));
  onTestFinished(() => removeFolder(folder));
  return folder;
}

/** A real server on real sockets and a real store. A fault that the test does not take fails it. */
export async function testServer({ folder = tempFolder(), clock = manualClock(), ...parts } = {}) {
  const store = await testStore(folder);
  const faults = [];
  const server = createServer({
    store,
    clock,
    newSeed: () => SEED,
    hashCost: { N: 16, r: 1, p: 1 },
    think: async (question) => think(question),
    report: (error) => void faults.push(error),
    ...parts,
  });
  const url = `http://127.0.0.1:${await server.listen(0, '127.0.0.1')}`;
  onTestFinished(async () => {
    await server.close();
    await store.close();
    expect(faults).toEqual([]);
  });
  /** Time in which the site is up. A bare `clock.advance` of over a few seconds is an outage. */
  const pass = async (ms) => {
    await store.db
      .updateTable('uptime')
      .set({ alive_at: clock.now() + ms })
      .execute();
    await clock.advance(ms);
  };
  return {
    url,
    store,
    clock,
    pass,
    faults,
    folder,
    stop: server.close,
    matchesInMemory: server.matchesInMemory,
  };
}

export function guestAt({ url }, token) {
  const client = new Client({ url, token });
  onTestFinished(() => client.close());
  return client;
}

/** A bare socket, for saying what the client never would. `heard` is every frame from the server. */
export async function rawSocket({ url }, auth, extraHeaders) {
  const socket = io(url, {
    auth,
    extraHeaders,
    forceNew: true,
    reconnection: false,
    transports: ['websocket'],
  });
  onTestFinished(() => void socket.close());
  const heard = [];
  socket.io.engine.on('message', (frame) => heard.push(frame));
  const refusal = await new Promise((resolve) =>
    socket.on('connect', resolve).on('connect_error', (error) => resolve(error.data)),
  );
  return { socket, heard, refusal, ask: (event, message) => socket.emitWithAck(event, message) };
}

export async function socketOf(server, client) {
  return rawSocket(server, { token: (await client.greet()).token });
}

export async function tableOf(client, match, as) {
  return (await client.watch(match, as)).table;
}

export async function invite(server, { listed = true, clock, rules, ...options } = {}) {
  const host = guestAt(server);
  const { match } = await host.createMatch({
    mode: 'conquest',
    options: { size: 11, ...options },
    listed,
    clock,
    rules,
  });
  return { host, match };
}

/** A Conquest that has begun. `first` and `second` are in order of play. */
export async function conquestAt(server, options) {
  const { host, match } = await invite(server, options);
  const friend = guestAt(server);
  const seats = [
    { client: host, table: await tableOf(host, match) },
    { client: friend, table: await tableOf(friend, match) },
  ];
  await seats[1].table.join();
  await Promise.all(seats.map(({ table }) => table.pick(PICK)));
  await Promise.all(seats.map(({ table }) => table.until(({ view }) => view.game)));
  const [first, second] = seats[0].table.state.view.place ? seats : seats.toReversed();
  return { match, first, second };
}

export function endTurnMessage({ state }, id = 'one') {
  return {
    match: state.match,
    id,
    command: { type: 'order', order: { type: 'endTurn' }, place: state.view.place },
  };
}

export async function huntOf(client, settings, hero = 'warrior') {
  const { match } = await client.createMatch({
    mode: 'hunt',
    options: { classic: true },
    listed: true,
    ...settings,
  });
  const table = await tableOf(client, match);
  await table.pick({ hero, name: 'Ada' });
  return table;
}

export async function finishHunt(table) {
  while (!table.state.view.outcome) await table.order({ type: 'attack' });
}

/** The table's state as the server has it at this moment. */
export async function fresh(table) {
  await table.sync();
  return table.state;
}

export function post({ url }, path, body, headers) {
  return fetch(`${url}/api/${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
}

export const PASSWORD = 'correct horse battery';

/** A client whose guest has claimed this handle. */
export async function accountAt(server, handle) {
  const client = guestAt(server);
  expect(await client.account.claim(handle, PASSWORD)).toMatchObject({ ok: true });
  return client;
}
