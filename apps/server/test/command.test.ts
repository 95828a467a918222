import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FairDice, GAMES, oneOf } from '@lairlands/core';
import { expect, onTestFinished, test } from 'vitest';
import { BUNDLE, builtServer } from './builtServer.ts';
import { linkTo } from './linkTo.ts';
import { conquestAt, guestAt, invite, tableOf, tempFolder } from './testServer.ts';

async function started() {
  const server = await builtServer();
  onTestFinished(server.remove);
  return server;
}

function failedStart(env) {
  const { status, stderr } = spawnSync(process.execPath, [BUNDLE], {
    env: { HOST: '127.0.0.1', PORT: '0', DATA_DIR: tempFolder(), ...env },
    encoding: 'utf8',
    timeout: 20_000,
  });
  expect([status, stderr.trim().split('\n').length]).toEqual([1, 1]);
  return stderr;
}

test('the server says where it is, serves its pages, and leaves on SIGTERM', async () => {
  const server = await started();
  expect(server.welcome).toContain('HOST=0.0.0.0');
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
  expect(await (await fetch(`${server.url}/m/ABCD`)).text()).toContain('<base href="../"');
  expect((await fetch(`${server.url}/assets/gone.js`)).status).toBe(404);
  expect(await server.kill('SIGTERM')).toBe(0);
});

test('a shared link unfolds with a title and a description', async () => {
  const server = await started();
  const { host, match } = await invite(server);
  const page = await (await fetch(`${server.url}/m/${match}`)).text();
  expect(page).toContain(
    `<meta property="og:title" content="${(await host.greet()).name} challenges you to a Conquest">`,
  );
  expect(page).toContain('og:description');
});

test('a port in use, a bad port or an unwritable folder gets one clear line', async () => {
  const { port } = new URL((await started()).url);
  const file = join(tempFolder(), 'file');
  writeFileSync(file, '');
  expect(failedStart({ PORT: port })).toContain(`Port ${port} is in use`);
  expect(failedStart({ PORT: 'eighty' })).toContain('PORT must be a number');
  expect(failedStart({ DATA_DIR: join(file, 'data') })).toContain('Set DATA_DIR');
});

test('killed with SIGKILL again and again, it comes back with every answered command, once', async () => {
  const server = await started();
  const { match, first, second } = await conquestAt(server);
  const dice = new FairDice('kills');
  const mover = () =>
    Promise.race([first, second].map(({ table }) => table.until(({ view }) => view.place).then(() => table)));
  const march = (table) => {
    const moves = GAMES.conquest.legalOrders(table.sight.view.game).filter(({ type }) => type === 'move');
    return table.order(moves.length > 0 ? oneOf(dice, moves) : { type: 'endTurn' });
  };
  let answered = 0;

  for (const orders of [1, 3, 6, 2]) {
    let table = first.table;
    for (let count = 0; count < orders; count++) {
      table = await mover();
      if ((await march(table)).ok) answered++;
    }
    const { view, chronicle } = table.sight;
    await server.restart();
    const { sight } = await tableOf(guestAt(server), match);
    expect([sight.view.game, sight.chronicle]).toEqual([{ ...view.game, canUndo: undefined }, chronicle]);

    // This one is given while the server is down or the player is still reconnecting.
    const inFlight = march(await mover());
    await server.restart();
    if ((await inFlight).ok) answered++;
  }
  const { chronicle } = (await tableOf(guestAt(server), match)).sight;
  expect([
    answered,
    chronicle.filter(({ type }) => type === 'moved' || type === 'turnBegan').length - 1,
  ]).toEqual([16, 16]);
});

test('a command that was saved but not answered before the kill is answered afterwards, with one effect', async () => {
  const server = await started();
  const { match, first, second } = await conquestAt(server);
  const link = await linkTo(server);
  const table = await tableOf(guestAt(link, (await first.client.greet()).token), match);
  await link.upgraded;

  link.deafen(true);
  const answer = table.order({ type: 'endTurn' });
  await second.table.until(({ view }) => view.place);
  await server.kill();
  link.deafen(false);
  await server.restart();
  expect((await answer).ok).toBe(true);
  expect(table.sight.chronicle.filter(({ type }) => type === 'turnBegan')).toHaveLength(2);
});
