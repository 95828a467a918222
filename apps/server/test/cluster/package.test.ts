import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { Program } from '../../../bench/src/rig/Program.ts';
import { guestAt, tableOf, tempFolder } from '../testServer.ts';

const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));

test('the packed tarball, installed into an empty folder, serves the pages, plays a bot and paints a link’s picture', async () => {
  const folder = tempFolder();
  const npm = (cwd, ...args) => execFileSync('npm', [...args, '--loglevel=error'], { cwd, encoding: 'utf8' });
  npm(ROOT, 'pack', '--pack-destination', folder);
  const [tarball] = readdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  npm(folder, 'install', '--prefer-offline', '--no-audit', '--no-fund', `./${tarball}`);
  expect(readFileSync(join(folder, 'node_modules/lairlands/package.json'), 'utf8')).not.toContain(
    'workspace:',
  );

  const server = new Program(
    [join(folder, 'node_modules/.bin/lairlands'), '--port', '0', '--host', '127.0.0.1'],
    /is ready/,
    { cwd: folder, env: { PATH: process.env.PATH } },
  );
  await server.start();
  onTestFinished(() => server.stop());
  const [url] = server.output.match(/http:[^"]+/);
  expect(await (await fetch(url)).text()).toContain('assets/index-');
  const guest = guestAt({ url });
  const table = await tableOf(
    guest,
    (await guest.createMatch({ mode: 'duel', bots: ['warlord', 'warlord'] })).match,
  );
  await table.until(({ view }) => view.game?.turn > 1);
  const picture = await fetch(new URL(`m/${table.state.match}/preview.png`, url));
  expect(picture.headers.get('content-type')).toBe('image/png');
  expect([server.output.includes('"level":"error"'), readdirSync(join(folder, 'data'))]).toEqual([
    false,
    expect.arrayContaining(['lairlands.db']),
  ]);
});
