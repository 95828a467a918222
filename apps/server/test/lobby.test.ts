import { HOUR, SECOND, WAITS } from '@lairlands/core';
import { expect, test } from 'vitest';
import { LIVE_MS } from '../src/store/MatchIndex.ts';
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

test('matches that wait for a guest come first with the time left, most urgent on top, across pages', async () => {
  const server = await testServer();
  const [host, friend] = [guestAt(server), guestAt(server)];
  const taken = async (clock) => {
    const { match } = await host.createMatch({ mode: 'conquest', clock });
    await (await tableOf(friend, match)).join();
    await server.pass(SECOND);
    return match;
  };
  const [brisk, slow] = [await taken(60), await taken(0)];
  for (let count = 0; count < 10; count++) await (await tableOf(host, await taken(60))).pick(PICK);

  expect((await host.lobby()).mine.rows.map(({ yourTurn }) => yourTurn)).not.toContain(true);
  const { rows, pages } = (await host.lobby({ order: 'urgent' })).mine;
  expect(pages).toBe(2);
  expect(rows.slice(0, 2)).toMatchObject([
    { match: brisk, yourTurn: true, msLeft: WAITS.briskPick - 12 * SECOND },
    { match: slow, yourTurn: true, msLeft: WAITS.pick - 11 * SECOND },
  ]);
  const rest = [...rows.slice(2), ...(await host.lobby({ mine: 1, order: 'urgent' })).mine.rows];
  expect(rest.map(({ yourTurn, msLeft }) => [yourTurn, msLeft])).toEqual(Array(10).fill([false, undefined]));
});

test('a row tells a guest who holds both seats so', async () => {
  const server = await testServer();
  const { host, match } = await invite(server);
  expect((await host.lobby()).mine.rows[0].bothSeats).toBeUndefined();
  await (await tableOf(host, match)).join();
  expect((await host.lobby()).mine.rows).toMatchObject([{ match, bothSeats: true }]);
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

async function quickMatch(server, guests = [guestAt(server), guestAt(server)]) {
  const [{ match }] = await Promise.all(guests.map(seek));
  const tables = await Promise.all(guests.map((guest) => tableOf(guest, match)));
  return { match, guests, tables };
}

test('each abort of a quick match costs a longer wait, but not the rival’s, and an hour forgives it', async () => {
  const server = await testServer();
  const guests = [guestAt(server), guestAt(server)];
  const abort = async (picked) => {
    const { tables } = await quickMatch(server, guests);
    for (const table of picked ? tables : []) await table.pick(PICK);
    await tables[0].send({ type: 'cancel' });
    const { code, retryMs } = await seek(guests[0]);
    await server.pass(retryMs);
    return [code, retryMs / SECOND];
  };
  expect([await abort(true), await abort(false), await abort(true)]).toEqual(
    [10, 20, 40].map((seconds) => ['abortedLately', seconds]),
  );
  await server.pass(HOUR);
  expect(await abort(true)).toEqual(['abortedLately', 10]);
});

test('calling off a friend’s match, or a quick match whose rival is away, costs nothing', async () => {
  const server = await testServer();
  const { first } = await conquestAt(server);
  await first.table.send({ type: 'cancel' });
  const { guests, tables } = await quickMatch(server, [first.client, guestAt(server)]);
  guests[1].close();
  await tables[0].until(({ away }) => tables[1].state.viewer in away);
  await tables[0].send({ type: 'cancel' });
  await quickMatch(server, [first.client, guestAt(server)]);
  expect((await first.client.lobby()).mine.rows).toHaveLength(1);
});

test('seeking again after the rival left is a new search, and the dead match is called off', async () => {
  const server = await testServer();
  const { match, guests, tables } = await quickMatch(server);
  guests[1].close();
  await tables[0].until(({ away }) => tables[1].state.viewer in away);
  const next = await quickMatch(server, [guests[0], guestAt(server)]);
  expect([next.match === match, tables[0].state.view.outcome]).toEqual([false, { reason: 'cancelled' }]);
});

test('so it is when the rival never came, or when a friend’s match waits for a pick', async () => {
  const server = await testServer();
  const guest = guestAt(server);
  const [{ match }] = await Promise.all([guest, guestAt(server)].map(seek));
  const invited = await invite(server);
  await tableOf(invited.host, invited.match);
  await (await tableOf(guest, invited.match)).join();
  await server.pass(20 * SECOND);
  expect([match, invited.match]).not.toContain((await quickMatch(server, [guest, guestAt(server)])).match);
});

test('a row tells which seats bots hold, whatever the players are called', async () => {
  const guest = guestAt(await testServer());
  await guest.rename('Warlord');
  const table = await tableOf(guest, (await guest.createMatch({ mode: 'duel', bots: ['warlord'] })).match);
  expect((await guest.lobby()).mine.rows).toMatchObject([{ players: ['Warlord', 'Warlord'], bots: [1] }]);
  await table.pick(PICK);
  await table.until(({ view }) => view.game);
  await table.send({ type: 'resign' });
  expect((await guest.pastMatches()).rows).toMatchObject([{ rival: 'Warlord', rivalIsBot: true }]);
});

test('a guest who walks out of a quick match and seeks again is led back, until they have given an order', async () => {
  const server = await testServer();
  const { match, guests, tables } = await quickMatch(server);
  for (const table of tables) await table.pick(PICK);
  const states = await Promise.all(tables.map((table) => table.until(({ view }) => view.game)));
  const starter = states.findIndex(({ view }) => view.place);
  tables[starter].leave();
  expect((await seek(guests[starter])).match).toBe(match);

  const back = await tableOf(guests[starter], match);
  await back.order({ type: 'endTurn' });
  back.leave();
  expect((await quickMatch(server, [guests[starter], guestAt(server)])).match).not.toBe(match);
});

test('a guest whose invite is taken is told at once, on any device, and nobody else is', async () => {
  const server = await testServer();
  const { host, match } = await invite(server);
  const sockets = await Promise.all([host, guestAt(server)].map((guest) => socketOf(server, guest)));
  const askAll = (event) => Promise.all(sockets.map(({ ask }) => ask(event, {})));
  await askAll('watchLobby');
  await (await tableOf(guestAt(server), match)).join();
  await askAll('ping');
  expect(sockets.map(({ heard }) => heard.some((frame) => frame.includes('"mine":true')))).toEqual([
    true,
    false,
  ]);
});
