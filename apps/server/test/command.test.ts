import { spawnSync } from 'node:child_process';
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FairDice, gameOf, oneOf } from '@lairlands/core';
import { expect, onTestFinished, test } from 'vitest';
import { BUNDLE, builtServer, HAS_SIGNALS } from './builtServer.ts';
import { linkTo } from './linkTo.ts';
import { accountAt, conquestAt, guestAt, invite, socketOf, tableOf, tempFolder } from './testServer.ts';

async function started() {
  const server = await builtServer();
  onTestFinished(server.remove);
  return server;
}

function run(args, env) {
  return spawnSync(process.execPath, [BUNDLE, ...args], {
    env: { HOST: '127.0.0.1', PORT: '0', DATA_DIR: tempFolder(), ...env },
    encoding: 'utf8',
    timeout: 20_000,
  });
}

function failedStart(env, ...args) {
  const { status, stderr } = run(args, env);
  expect([status, stderr.trim().split('\n').length]).toEqual([1, 1]);
  return stderr;
}

test.runIf(HAS_SIGNALS)('the server says where it is, serves its pages, and leaves on SIGTERM', async () => {
  const server = await started();

  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
  expect(await (await fetch(`${server.url}/m/ABCD`)).text()).toContain('<base href="../"');
  expect((await fetch(`${server.url}/assets/gone.js`)).status).toBe(404);
  expect([await (await fetch(`${server.url}/readyz`)).json()]).toMatchObject([{ ok: true, database: true }]);
  const { token } = await (await conquestAt(server)).first.client.greet();
  expect(await server.kill('SIGTERM')).toBe(0);
  const lines = server
    .log()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines).toContainEqual(
    expect.objectContaining({ level: 'info', msg: expect.stringContaining('HOST=0.0.0.0') }),
  );
  expect(server.log()).not.toContain(token);
  const store = join(server.dataDir, 'lairlands.db');
  expect([
    statSync(store).mode & 0o077,
    statSync(`${store}-wal`, { throwIfNoEntry: false })?.size ?? 0,
  ]).toEqual([0, 0]);
});

test('a shared link unfolds with a title, a description and a picture', async () => {
  const server = await started();
  const { host, match } = await invite(server);
  const page = await (await fetch(`${server.url}/m/${match}`)).text();
  expect(page).toContain(
    `<meta property="og:title" content="${(await host.greet()).name} challenges you to a Conquest">`,
  );
  expect(page).toContain('og:description');
  const picture = await fetch(page.match(/"og:image" content="([^"]+)/)[1]);
  expect(picture.headers.get('content-type')).toBe('image/png');
});

test('a port in use, a bad port or an unwritable folder gets one clear line @thorough', async () => {
  const { port } = new URL((await started()).url);
  const file = join(tempFolder(), 'file');
  writeFileSync(file, '');
  expect(failedStart({ PORT: port })).toContain(`Port ${port} is in use`);
  expect(failedStart({ PORT: 'eighty' })).toContain('PORT must be a number');
  expect(failedStart({ DATA_DIR: join(file, 'data') })).toContain('Set DATA_DIR');
});

test('the command tells its version and its settings, and names what is wrong with a call', () => {
  expect(run(['--version']).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  expect(run(['--help'], { PORT: 'wrong' }).stdout).toMatch(/--data-dir FOLDER +DATA_DIR/);
  expect(failedStart({}, '--prot', '80')).toContain("'--prot'");
  expect(failedStart({ REDIS_URL: 'redis://127.0.0.1:1' })).toContain('REDIS_URL needs DATABASE_URL');
  expect(failedStart({}, 'backup', join(tempFolder(), 'copy.db'))).toContain('There is no store in');
});

test('assets are compressed and cached for long, pages are not cached, and metrics have a port of their own', async () => {
  const server = await builtServer({ METRICS_PORT: '0' });
  onTestFinished(server.remove);
  const page = await fetch(server.url);
  const { headers } = await fetch(
    new URL((await page.text()).match(/assets\/index-[^"]+\.js/)[0], server.url),
  );
  expect([page.headers.get('cache-control'), headers.get('cache-control')]).toEqual([
    'private, no-cache',
    'public, max-age=31536000, immutable',
  ]);
  expect(headers.get('content-encoding')).toMatch(/gzip|br/);

  await conquestAt(server);
  const metrics = await (await fetch(server.log().match(/Metrics are at (http:[^"]+)/)[1])).text();
  expect(metrics).toContain('lairlands_answers_total{event="command",outcome="ok"} 3');
  expect(metrics).toContain('lairlands_sockets 2');
  expect((await fetch(`${server.url}/metrics`)).status).toBe(404);
});

test('reset-password works beside a running server, and its code lets the owner in', async () => {
  const server = await started();
  const env = { DATA_DIR: server.dataDir };
  const { socket } = await socketOf(server, await accountAt(server, 'Ada'));
  const closed = new Promise((resolve) => socket.once('disconnect', resolve));
  expect(failedStart(env, 'reset-password')).toContain('reset-password takes one handle');
  const [code] = run(['reset-password', 'ada'], env).stdout.match(/(\w{4}-){4}\w{4}/);
  await closed;
  expect(await guestAt(server).account.recover('Ada', code, 'a new password')).toMatchObject({ name: 'Ada' });
});

test('a backup made during play holds every command answered before it, and overwrites nothing', async () => {
  const server = await started();
  const { match, first, second } = await conquestAt(server);
  await first.table.order({ type: 'endTurn' });
  const [folder, env] = [tempFolder(), { DATA_DIR: server.dataDir }];
  const file = join(folder, 'lairlands.db');
  expect(run(['backup', file], env).status).toBe(0);
  await second.table.until(({ view }) => view.place);
  expect((await second.table.order({ type: 'endTurn' })).ok).toBe(true);
  expect(failedStart(env, 'backup', file)).toContain('already exists');
  expect(failedStart(env, 'backup', join(folder, 'no', 'folder.db'))).toContain('no such folder');
  expect(readdirSync(folder)).toEqual(['lairlands.db']);
  if (HAS_SIGNALS) expect(statSync(file).mode & 0o077).toBe(0);

  const restored = await builtServer({ DATA_DIR: folder });
  onTestFinished(restored.remove);
  expect(
    (await tableOf(guestAt(restored, (await second.client.greet()).token), match)).state.view.place,
  ).toEqual({ turn: 2, order: 0 });
});

test('killed with SIGKILL again and again, it comes back with every answered command, once @thorough', async () => {
  const server = await started();
  const { match, first, second } = await conquestAt(server);
  const dice = new FairDice('kills');
  const mover = () =>
    Promise.race([first, second].map(({ table }) => table.until(({ view }) => view.place).then(() => table)));
  const march = (table) => {
    const moves = gameOf({ mode: 'conquest' })
      .legalOrders(table.state.view.game)
      .filter(({ type }) => type === 'move');
    return table.order(moves.length > 0 ? oneOf(dice, moves) : { type: 'endTurn' });
  };
  let answered = 0;

  for (const orders of [1, 3, 6, 2]) {
    let table = first.table;
    for (let count = 0; count < orders; count++) {
      table = await mover();
      if ((await march(table)).ok) answered++;
    }
    const { view, chronicle } = table.state;
    await server.restart();
    const { state } = await tableOf(guestAt(server), match);
    expect([state.view.game, state.chronicle]).toEqual([{ ...view.game, canUndo: undefined }, chronicle]);

    // This one is given while the server is down or the player is still reconnecting.
    const inFlight = march(await mover());
    await server.restart();
    if ((await inFlight).ok) answered++;
  }
  const { chronicle } = (await tableOf(guestAt(server), match)).state;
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
  expect(table.state.chronicle.filter(({ type }) => type === 'turnBegan')).toHaveLength(2);
});
