import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { findProgram } from '../../../bench/src/rig/findProgram.ts';
import { freePort, Program } from '../../../bench/src/rig/Program.ts';
import { redis } from '../../../bench/src/rig/redis.ts';
import { builtServer } from '../builtServer.ts';
import { conquestAt, tempFolder } from '../testServer.ts';
import { databaseFor } from '../testStore.ts';

/** Runs the docs' own file, with nothing changed but its ports. */
async function nginxBefore(nodes, folder) {
  const port = await freePort();
  const site = readFileSync(new URL('../../../../docs/nginx.conf', import.meta.url), 'utf8')
    .replace(/127\.0\.0\.1:300(\d)/g, (_, node) => new URL(nodes[node - 1].url).host)
    .replace('listen 8080', `listen 127.0.0.1:${port}`);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((kind) => `${kind}_temp_path temp;`)
    .join(' ');
  mkdirSync(join(folder, 'temp'));
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; error_log stderr notice; events {} http { access_log off; ${temporary}\n${site} }`,
  );
  const nginx = new Program(
    [findProgram('nginx', 'nginx-light'), '-p', folder, '-e', 'stderr', '-c', 'nginx.conf'],
    /start worker process/,
    {},
    'SIGTERM',
  );
  await nginx.start();
  onTestFinished(() => nginx.stop());
  return { url: `http://127.0.0.1:${port}` };
}

test('behind the docs’ nginx, polling and WebSocket both work, and a match outlives any two of three nodes @thorough', async () => {
  const folder = tempFolder();
  const { program, url } = await redis(folder);
  onTestFinished(() => program.stop());
  const settings = { DATABASE_URL: await databaseFor(folder), REDIS_URL: url, TRUST_PROXY: '1' };
  const nodes = await Promise.all([0, 1, 2].map(() => builtServer(settings)));
  for (const node of nodes) onTestFinished(node.remove);
  const site = await nginxBefore(nodes, folder);
  const { match, first, second } = await conquestAt(site);

  const { token } = await first.client.greet();
  for (const transport of ['polling', 'websocket']) {
    const socket = io(site.url, {
      auth: { token },
      transports: [transport],
      extraHeaders: { origin: site.url },
      forceNew: true,
      reconnection: false,
    });
    for (let count = 0; count < 6; count++)
      expect((await socket.timeout(30_000).emitWithAck('watch', { match })).ok).toBe(true);
    socket.close();
  }

  // Whichever node the players are on, one of these two rounds takes it from them.
  for (const [index, { table }] of [first, second].entries()) {
    if (index > 0) await nodes[0].restart();
    await Promise.all([nodes[index].kill(), nodes[index + 1].kill()]);
    await table.until(({ view }) => view.place);
    expect((await table.order({ type: 'endTurn' })).ok).toBe(true);
  }
  expect((await first.table.until(({ view }) => view.place)).view.place.turn).toBe(3);
});
