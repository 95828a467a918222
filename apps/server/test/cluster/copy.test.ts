import { execFile } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../../bench/src/rig/Program.ts';
import { copyStore } from '../../src/store/copyStore.ts';
import { openPostgres, openSqlite } from '../../src/store/index.ts';
import { BUNDLE, builtServer } from '../builtServer.ts';
import { dailyOf, giveUpAfter } from '../delving.ts';
import { guestAt, tempFolder, testServer } from '../testServer.ts';
import { databaseFor, rowsOf } from '../testStore.ts';

function run(...args) {
  return new Promise((resolve) =>
    execFile(process.execPath, [BUNDLE, ...args], { env: {} }, (error, stdout, stderr) =>
      resolve(`${error?.code ?? 0} ${stdout}${stderr}`),
    ),
  );
}

test('copy moves every row into PostgreSQL, and never into a database in use', async () => {
  const folder = tempFolder();
  copyFileSync(new URL('../formats/1/lairlands.db', import.meta.url), join(folder, 'lairlands.db'));
  const url = await databaseFor(folder);
  const copy = () => run('copy', '--data-dir', folder, '--database-url', url);
  expect(await copy()).toMatch(/^0 Copied 2 guests, 6 matches/);
  expect(await copy()).toMatch(/^1 .*already has guests or matches/);

  const stores = [await openSqlite(folder), await openPostgres(url, () => {})];
  expect(await rowsOf(stores[1])).toEqual(await rowsOf(stores[0]));
  await Promise.all(stores.map((store) => store.close()));
});

test('copy takes the daily Delve along, in place of the day that an idle server drew there', async () => {
  const folder = tempFolder();
  const store = await openSqlite(folder);
  onTestFinished(() => store.close());
  const source = await testServer({ store });
  await giveUpAfter(await dailyOf(guestAt(source)), 1);
  const target = await testServer({ newSeed: () => 'ab'.repeat(32) });
  await target.pass(1000);
  await Promise.all([source.stop(), target.stop()]);

  expect(await copyStore(store, target.store)).toMatchObject({ days: 1, daily_runs: 1, delve_bests: 1 });
  expect(await rowsOf(target.store)).toEqual(await rowsOf(store));
});

test('copy refuses a store that is being served', async () => {
  const server = await builtServer();
  onTestFinished(server.remove);
  expect(
    await run('copy', '--data-dir', server.dataDir, '--database-url', await databaseFor(server.dataDir)),
  ).toMatch(/^1 A server is using the store/);
});

test('a server that cannot be reached is named by its setting, without the password', async () => {
  const nowhere = `me:secret@127.0.0.1:${await freePort()}`;
  const answers = [
    await run('--database-url', `postgres://${nowhere}/game`),
    await run('--database-url', await databaseFor(tempFolder()), '--redis-url', `redis://${nowhere}`),
  ];
  expect(answers).toEqual([
    expect.stringMatching(/^1 Cannot use the server at DATABASE_URL/),
    expect.stringMatching(/^1 Cannot use the server at REDIS_URL/),
  ]);
  expect(answers.join()).not.toContain('secret');
});
