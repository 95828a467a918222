import { think } from '@lairlands/bots';
import { FairDice, gameOf, MINUTE, oneOf, SECOND } from '@lairlands/core';
import { checkDice } from '@lairlands/core/replay';
import { readMatchFile } from '@lairlands/protocol';
import { expect, test } from 'vitest';
import { GUIDE_MS } from '../src/tv/Guide.ts';
import { STALLED_MS } from '../src/tv/Scout.ts';
import { conquestDrawn, drawInto } from './conquestDrawn.ts';
import {
  conquestAt,
  fresh,
  guestAt,
  invite,
  PICK,
  SEED,
  socketOf,
  tableOf,
  testServer,
} from './testServer.ts';

test('while a fog match lives, no frame or HTTP answer holds a secret, through join, reconnection, export and replay', async () => {
  const server = await testServer();
  const { host, match } = await invite(server, { fog: true, size: 17 });
  const guests = { blue: host, red: guestAt(server), spectator: guestAt(server) };
  const tokens = await Promise.all(Object.values(guests).map(async (guest) => (await guest.greet()).token));
  const records = { blue: [], red: [], spectator: [] };
  const sockets = [];
  // Each call opens one more socket for everyone, and the earlier ones go on recording.
  const heard = async () => {
    for (const [who, guest] of Object.entries(guests)) {
      sockets.push({ who, ...(await socketOf(server, guest)) });
      Object.assign(sockets.at(-1), await sockets.at(-1).ask('watch', { match }));
      records[who].push(
        await guest.lobby(),
        await guest.file(match),
        await guest.past(match),
        await guest.pastMatches(),
        await guest.record(),
      );
    }
    const all = (who) =>
      JSON.stringify(records[who]) +
      sockets
        .filter((each) => each.who === who)
        .flatMap((each) => each.heard)
        .join();
    return { blue: all('blue'), red: all('red'), spectator: all('spectator') };
  };

  const [blue, red] = [await tableOf(host, match), await tableOf(guests.red, match)];
  await heard();
  await red.join();
  await blue.pick({ faction: 'romans', hero: 'thief', name: 'Hidden' }, 'facade00facade00');
  const picking = await heard();
  expect(picking.red + picking.spectator).not.toMatch(/romans|thief|Hidden|facade/);
  await red.pick(PICK);
  for (let turn = 1; turn <= 9; turn++) {
    const mover = (await fresh(blue)).view.place ? blue : red;
    await fresh(mover);
    await mover.order({ type: 'endTurn' });
  }

  const playing = await heard();
  expect(Object.values(playing).join()).not.toMatch(new RegExp([SEED, ...tokens].join('|')));
  const unitOf = (side) =>
    new RegExp(`"kind":"settler"[^{}]*"side":"${side}"|"side":"${side}"[^{}]*"kind":"settler"`);
  expect([unitOf('blue').test(playing.blue), unitOf('red').test(playing.red)]).toEqual([true, true]);
  // A player can fetch what a spectator may see, so only seated sockets are held to the seat's own fog.
  const frames = (who) =>
    sockets
      .filter((each) => each.who === who && each.viewer !== 'spectator')
      .flatMap((each) => each.heard)
      .join();
  expect([unitOf('red').test(frames('blue')), unitOf('blue').test(frames('red'))]).toEqual([false, false]);
  const lastRound = (text) =>
    Math.max(...[...text.matchAll(/"round":(\d+)/g)].map(([, round]) => Number(round)));
  expect([
    lastRound(playing.blue),
    lastRound(playing.spectator),
    lastRound(JSON.stringify(await host.past(match))),
  ]).toEqual([5, 2, 2]);
  expect((await host.file(match)).code).toBe('matchGoesOn');

  await blue.send({ type: 'resign' });
  expect((await heard()).spectator).toContain(SEED);
});

const WORLDS = ['H W . . . . . . . w . h', 'H W . . . . . . a+s . k h'];

test('two worlds that differ only under fog give the same view and refusals', async () => {
  const told = [];
  for (const world of WORLDS) {
    const { blue } = await conquestDrawn(await testServer(), world, { fog: true });
    const [unit] = Object.keys(blue.state.view.game.units);
    const answers = [];
    for (const type of ['move', 'act', 'skill'])
      for (const at of ['i1', 'j1']) answers.push(await blue.order({ type, unit, at }));
    answers.push(await blue.order({ type: 'disband', unit: 'r3' }), await blue.order({ type: 'endTurn' }));
    told.push([answers, blue.state.view.game]);
  }
  expect(told[0]).toEqual(told[1]);
});

test('and a bot is asked the same question in both', async () => {
  const views = [];
  for (const world of ['h w . . . . . . . W . H', 'h w . . . . . . A+S . K H']) {
    let onQuestion = () => {};
    const server = await testServer({ think: async (question) => onQuestion(question) ?? think(question) });
    const guest = guestAt(server);
    const { match } = await guest.createMatch({ mode: 'conquest', options: { fog: true }, bots: ['knight'] });
    const table = await tableOf(guest, match);
    await table.until(({ view }) => view.players[1].ready);
    await table.pick(PICK, '00'.repeat(8));
    await server.stop();

    await drawInto(server, match, world, { fog: true });
    const next = await testServer({
      folder: server.folder,
      think: async (question) => onQuestion(question) ?? think(question),
    });
    const asked = new Promise((resolve) => {
      onQuestion = resolve;
    });
    await (await tableOf(guestAt(next, (await guest.greet()).token), match)).order({ type: 'endTurn' });
    views.push((await asked).view);
  }
  expect(views[0]).toEqual(views[1]);
});

/** All that the show, the TV and a review could have of a fog match, in whose last turns one side gives this many hidden orders. */
async function broadcastOf(hiddenOrders) {
  const server = await testServer();
  const { host, match } = await invite(server, { fog: true, rules: 2, clock: 0 });
  const rival = guestAt(server);
  await rival.rename('Rex');
  const tables = [await tableOf(host, match), await tableOf(rival, match)];
  await tables[1].join();
  for (const table of tables) await table.pick(PICK, '00'.repeat(8));
  const dice = new FairDice('hidden');
  const mover = async () =>
    (await fresh(tables[0])).view.place ? tables[0] : (await fresh(tables[1])) && tables[1];
  const wander = async (orders) => {
    const table = await mover();
    for (let count = 0; count < orders; count++) {
      const { view } = table.state;
      const open = gameOf(view).legalOrders(view.game);
      const unseen = open.filter(({ type }) => ['move', 'act', 'recruit', 'disband', 'undo'].includes(type));
      expect(await table.order(oneOf(dice, unseen))).toMatchObject({ ok: true });
    }
  };
  const endTurn = async () => {
    await (await mover()).order({ type: 'endTurn' });
    await server.pass(GUIDE_MS);
  };
  const delay = gameOf({ mode: 'conquest', rules: 2 }).spectatorDelay({ fog: true });
  for (let turn = 0; turn <= delay; turn++) await wander(2).then(endTurn);

  const sockets = [await socketOf(server, guestAt(server)), await socketOf(server, rival)];
  for (const { ask } of sockets) await ask('watchTv', {}).then(() => ask('watchShow', { match }));
  const told = [];
  // Codes and the host's name are drawn afresh in each world.
  const note = (text) =>
    told.push(
      text
        .replaceAll(/"match":"(\w+)"/g, (_, code) => (code === match ? 'the match' : 'another'))
        .replaceAll(tables[0].state.view.players[0].name, 'Host'),
    );
  const listen = async () => {
    const onAir = await (await fetch(`${server.url}/api/tv`)).text();
    const guide = onAir.includes('"exhibition"') ? 'Bots, with picks of their own' : onAir;
    for (const { ask } of sockets) await ask('ping', {});
    // The first frame names the connection.
    const frames = sockets.flatMap(({ heard }) => heard.filter((frame) => !frame.startsWith('0')));
    note([guide, ...frames].join('\n'));
  };
  for (let turn = 1; turn < delay; turn++) {
    await wander((turn % 2) * hiddenOrders);
    await server.pass(SECOND).then(listen);
    await endTurn().then(listen);
  }
  // Nor does a hidden order keep a match from counting as stalled.
  await server.pass(STALLED_MS.fog - MINUTE);
  await wander(hiddenOrders);
  await server.pass(MINUTE).then(listen);
  // The browser makes a review, the highlights and a paused show's chance from these.
  const playOn = await rival.playOn(match, { turn: 2 * delay - 1, seat: 1, bot: 'squire' });
  note(JSON.stringify([await rival.past(match), (await rival.file(match)).code, playOn.code]));
  const hidden = told.splice(0);
  await tables[0].send({ type: 'resign' });
  await server.pass(SECOND).then(listen);
  return { hidden, revealed: told[0] };
}

test('and the chances, the commentary, the TV and the match’s records are the same bytes in both, until the fog lifts', async () => {
  const [quiet, busy] = [await broadcastOf(0), await broadcastOf(4)];
  expect(busy.hidden).toEqual(quiet.hidden);
  for (const part of [
    '"show",{the match,"curve"',
    '"reasons"',
    '"weight"',
    '"updates"',
    '"matchGoesOn","matchGoesOn"',
    'playersApart',
    '"tv",{"onAir":{another',
  ])
    expect(quiet.hidden.join()).toContain(part);
  expect(quiet.hidden[0]).toMatch(/^.*"row".*"chance"/);
  expect(busy.revealed).not.toEqual(quiet.revealed);
});

test('the file of a match with a timeout and a claim opens, names no guest, and passes the check', async () => {
  const server = await testServer();
  const { match, first, second } = await conquestAt(server, { clock: 300 });
  await server.pass(300_000);
  first.client.close();
  await second.table.until(({ away }) => first.table.state.viewer in away);
  await server.pass(120_000);
  await second.table.send({ type: 'claim' });

  const response = await fetch(`${server.url}/api/matches/${match.toLowerCase()}/file`);
  const text = await response.text();
  expect(response.headers.get('content-disposition')).toContain(`lairlands-${match}.json`);
  for (const { id } of await server.store.db.selectFrom('guests').select('id').execute())
    expect(text).not.toContain(id);
  const { view, chronicle } = second.table.state;
  expect(checkDice(readMatchFile(text).file, { commitment: view.commitment, chronicle }).verdict).toBe(
    'fair',
  );
});
