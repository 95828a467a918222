import { SECOND } from '@lairlands/core';
import { expect, test } from 'vitest';
import { LIVE_MS } from '../src/lobby/LiveList.ts';
import { conquestAt, guestAt, invite, PICK, socketOf, tableOf, testServer } from './testServer.ts';

const seek = (client) => new Promise((resolve) => client.seek('conquest', resolve));
const pairings = ({ heard }) => heard.filter((frame) => frame.includes('"paired"'));

test('the lobby lists public matches with their standing, and one’s own until they end', async () => {
  const server = await testServer();
  const { first, match } = await conquestAt(server, { clock: 0 });
  const hidden = await invite(server, { listed: false });
  await conquestAt(server, { listed: false });
  const stranger = guestAt(server);
  await tableOf(stranger, match);

  const contender = { name: PICK.name, kind: PICK.hero, score: 0 };
  expect(await stranger.lobby()).toMatchObject({
    mine: { rows: [] },
    open: { rows: [] },
    live: { rows: [{ match, watching: 1, standing: { round: 1, contenders: [contender, contender] } }] },
  });
  expect((await hidden.host.lobby()).mine.rows).toMatchObject([
    { match: hidden.match, phase: 'open', yourTurn: false },
  ]);

  await server.pass(LIVE_MS + SECOND);
  expect(await first.client.lobby()).toMatchObject({
    mine: { rows: [{ match, yourTurn: true }] },
    live: { rows: [] },
  });
  await first.table.send({ type: 'resign' });
  expect((await first.client.lobby()).mine.rows).toEqual([]);
});

test('challenges come in pages, and those in the lobby are told when to look again', async () => {
  const server = await testServer();
  const [host, stranger] = [guestAt(server), guestAt(server)];
  await server.pass(SECOND);
  const { socket, ask } = await socketOf(server, stranger);
  await ask('watchLobby', {});
  const told = new Promise((resolve) => socket.on('lobby', resolve));
  for (let count = 0; count < 12; count++) await host.createMatch({ mode: 'conquest' });
  await server.pass(SECOND);
  await told;

  const pages = [(await stranger.lobby()).open, (await stranger.lobby({ open: 7 })).open];
  expect(pages).toMatchObject([
    { page: 0, pages: 2 },
    { page: 1, rows: [{ away: [0], clock: 120 }, {}] },
  ]);
  expect(new Set(pages.flatMap(({ rows }) => rows.map(({ match }) => match))).size).toBe(12);
  expect((await host.lobby()).open.rows).toEqual([]);
});

test('twenty guests who seek at once get ten matches', async () => {
  const server = await testServer();
  const answers = await Promise.all(Array.from({ length: 20 }, () => seek(guestAt(server))));
  expect(new Set(answers.map(({ match, seat }) => `${match} ${seat}`)).size).toBe(20);
  expect(new Set(answers.map(({ match }) => match)).size).toBe(10);
});

test('a guest is never paired with themselves, however long two tabs wait, and both tabs get the rival', async () => {
  const server = await testServer();
  const guest = guestAt(server);
  const tabs = [await socketOf(server, guest), await socketOf(server, guest)];
  for (const { ask } of tabs) await ask('seek', { mode: 'conquest' });
  for (let second = 0; second < 20; second++) await server.pass(SECOND);
  expect([tabs.flatMap(pairings), (await guest.lobby()).mine.rows]).toEqual([[], []]);

  const paired = Promise.all(
    tabs.map(({ socket }) => new Promise((resolve) => socket.on('paired', resolve))),
  );
  const { match } = await seek(guestAt(server));
  expect(await paired).toEqual([
    { match, seat: 0 },
    { match, seat: 0 },
  ]);
});

test('a guest who gave up is not paired, and one who missed the pairing finds it by seeking again', async () => {
  const server = await testServer();
  const [gone, waiting, rival] = [guestAt(server), guestAt(server), guestAt(server)];
  const { ask } = await socketOf(server, gone);
  await ask('seek', { mode: 'conquest' });
  await ask('unseek', {});
  await (await socketOf(server, waiting)).ask('seek', { mode: 'conquest' });
  const { match } = await seek(rival);
  expect([await seek(waiting), (await gone.lobby()).mine.rows]).toEqual([{ ok: true, match, seat: 0 }, []]);
  expect((await ask('seek', { mode: 'hunt' })).code).toBe('badMessage');
});
