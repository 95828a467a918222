import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, readFileSync, writeSync } from 'node:fs';
import { connect } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import Database from 'libsql';
import semver from 'semver';
import { expect, onTestFinished, test, vi } from 'vitest';
import { freePort } from '../../bench/src/rig/Program.ts';
import { openSqlite } from '../src/store/index.ts';
import { BUNDLE, builtServer, HAS_SIGNALS } from './builtServer.ts';
import { lengthen } from './longMatch.ts';
import { conquestAt, guestAt, invite, rawSocket, socketOf, tempFolder, testServer } from './testServer.ts';

const atRoot = (file) => readFileSync(new URL(`../../../${file}`, import.meta.url), 'utf8');

async function started(settings) {
  const server = await builtServer(settings);
  onTestFinished(server.remove);
  return server;
}

function startOn(DATA_DIR) {
  const env = { HOST: '127.0.0.1', PORT: '0', DATA_DIR };
  const { status, stderr } = spawnSync(process.execPath, [BUNDLE], {
    env,
    encoding: 'utf8',
    timeout: 30_000,
  });
  return `${status} ${stderr}`;
}

test.for(['a closed pipe', 'a full disk'])(
  'a server whose log goes to %s serves on',
  async (where, { skip }) => {
    skip(where === 'a full disk' && !existsSync('/dev/full'));
    const output = where === 'a full disk' ? openSync('/dev/full', 'w') : 'pipe';
    const [port, folder] = [await freePort(), tempFolder()];
    const child = spawn(process.execPath, [BUNDLE], {
      env: { HOST: '127.0.0.1', PORT: String(port), DATA_DIR: folder },
      stdio: ['ignore', output, output],
    });
    const exited = once(child, 'exit');
    onTestFinished(() => child.kill('SIGKILL') && exited);
    child.stdout?.destroy();
    child.stderr?.destroy();
    const server = { url: `http://127.0.0.1:${port}` };
    await vi.waitUntil(
      () => child.exitCode !== null || fetch(`${server.url}/healthz`).catch(() => false),
      30_000,
    );
    expect(child.exitCode).toBe(null);
    const { first } = await conquestAt(server);
    expect((await first.table.order({ type: 'endTurn' })).ok).toBe(true);
    child.kill('SIGTERM');
    if (HAS_SIGNALS) expect((await exited)[0]).toBe(0);
  },
);

test.runIf(HAS_SIGNALS)(
  'clients that do not read, or never finish asking, do not hold up a stop @thorough',
  async () => {
    const server = await started();
    const { match, first } = await conquestAt(server);
    const store = await openSqlite(server.dataDir);
    await lengthen(store, match, 3000);
    await store.close();
    await first.table.send({ type: 'resign' });

    const { socket } = await socketOf(server, guestAt(server));
    const { ws } = socket.io.engine.transport;
    ws.pause();
    onTestFinished(() => ws.terminate());
    const [download, upload] = [0, 1].map(() =>
      connect(new URL(server.url).port, '127.0.0.1').on('error', () => {}),
    );
    onTestFinished(() => download.destroy() && void upload.destroy());
    upload.write(
      'POST /api/guest HTTP/1.1\r\nhost: x\r\ncontent-type: application/json\r\ncontent-length: 99\r\n\r\n{',
    );
    download.write(`GET /api/matches/${match}/file HTTP/1.1\r\nhost: x\r\n\r\n`.repeat(20));
    await once(download, 'readable');
    expect([await server.kill('SIGTERM'), server.log().includes('"error"')]).toEqual([0, false]);
  },
);

test('the sockets of a server that was killed do not count against those that come back @thorough', async () => {
  const server = await started({ LIMITS: 'socketsPerAddress=10' });
  const guest = guestAt(server);
  const { token } = await guest.greet();
  guest.close();
  const refusalsOf = async (count) =>
    (await Promise.all(Array.from({ length: count }, () => rawSocket(server, { token })))).flatMap(
      ({ refusal }) => refusal?.code ?? [],
    );
  expect(await refusalsOf(10)).toEqual([]);
  // The answer to a later write shows that the counts have been saved.
  await guest.rename('Ann');
  await server.restart();
  expect([await refusalsOf(10), await refusalsOf(1)]).toEqual([[], ['tooManySockets']]);
});

test('a second server on one folder is refused, and the first is none the worse @thorough', async () => {
  const server = await started();
  expect(startOn(server.dataDir)).toMatch(/^1 The store in DATA_DIR .* is in use by another server/);
  expect((await guestAt(server).greet()).ok).toBe(true);
});

/** Overwrites the first page of the log of steps, as a failing disk might. */
async function damageSteps({ db }, folder) {
  const other = new Database(join(folder, 'lairlands.db'));
  other.exec('pragma wal_checkpoint(truncate)');
  other.close();
  const [{ rootpage }] = (await sql`select rootpage from sqlite_schema where name = 'steps'`.execute(db))
    .rows;
  const file = openSync(join(folder, 'lairlands.db'), 'r+');
  writeSync(file, Buffer.alloc(4096, 0xee), 0, 4096, (rootpage - 1) * 4096);
  closeSync(file);
  await sql`pragma shrink_memory`.execute(db);
}

test('a damaged store is refused at the start', async () => {
  const folder = tempFolder();
  const store = await openSqlite(folder);
  await damageSteps(store, folder);
  await store.close();
  expect(startOn(folder)).toMatch(/^1 The store in DATA_DIR .* is damaged .* Restore a backup/);
});

test('damage that a query meets later makes the node unready, with the cause', async () => {
  const server = await testServer();
  const { host, match } = await invite(server);
  await damageSteps(server.store, server.folder);
  expect([(await host.past(match)).code, server.faults.splice(0).length]).toEqual(['serverFault', 1]);
  expect(await (await fetch(`${server.url}/readyz`)).json()).toMatchObject({
    ok: false,
    database: false,
    cause: 'The database is damaged. Restore a backup.',
  });
});

test('SQLite is told to sync through the drive’s cache', async () => {
  const store = await openSqlite(tempFolder());
  const settings = await sql`select * from pragma_synchronous`.execute(store.db);
  expect([...settings.rows, ...(await sql`pragma fullfsync`.execute(store.db)).rows]).toEqual([
    { synchronous: 2 },
    { fullfsync: 1 },
  ]);
  await store.close();
});

test('localhost is both loopback addresses, whichever a proxy or a browser takes it for', async () => {
  const { port } = new URL((await started({ HOST: 'localhost' })).url);
  const hasIpv6 = Object.values(networkInterfaces())
    .flat()
    .some(({ address }) => address === '::1');
  for (const host of hasIpv6 ? ['127.0.0.1', '[::1]'] : ['127.0.0.1']) {
    const server = { url: `http://${host}:${port}` };
    expect((await socketOf(server, guestAt(server))).refusal).toBeUndefined();
  }
});

test('every Node that the package and the README allow is allowed by all that is installed', () => {
  const { node } = JSON.parse(atRoot('package.json')).engines;
  const needed = [...atRoot('pnpm-lock.yaml').matchAll(/engines: \{node: '?([^',}]+)/g)].map(
    ([, range]) => range,
  );
  const allowed = Array.from(
    { length: 12 * 30 },
    (_, index) => `${18 + Math.floor(index / 30)}.${index % 30}.0`,
  ).filter((version) => semver.satisfies(version, node));
  expect([needed.length > 100, allowed.length > 30]).toEqual([true, true]);
  expect(needed.filter((range) => allowed.some((version) => !semver.satisfies(version, range)))).toEqual([]);
  const lowest = node.split('||').map((range) => semver.minVersion(range).version.replace(/(\.0)+$/, ''));
  for (const page of ['README.md', 'docs/running.md'])
    expect(
      atRoot(page)
        .match(/Node 20\..*/)[0]
        .match(/\d\d(\.\d+)?/g),
    ).toEqual(expect.arrayContaining(lowest));
});

test('a checkout has the same line ends where git would give Windows its own', ({ skip }) => {
  const { status, stdout } = spawnSync('git', ['check-attr', 'eol', '--', 'src/main.ts'], {
    encoding: 'utf8',
  });
  skip(status !== 0);
  expect(stdout).toContain('eol: lf');
});
