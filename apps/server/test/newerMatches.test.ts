import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DAY } from '@lairlands/core';
import { expect, test } from 'vitest';
import { newCode } from '../src/matches/newCode.ts';
import { batches } from '../src/store/index.ts';
import {
  finishHunt,
  fresh,
  guestAt,
  huntOf,
  invite,
  socketOf,
  tableOf,
  tempFolder,
  testServer,
} from './testServer.ts';
import { rowsOf } from './testStore.ts';

const CHANGES = [{ format: 2 }, { mode: 'siege' }, { rules: 99 }];

/** Makes a match of a stopped server look as if a newer version had written it. */
async function makeNewer({ store: { db } }, match, change) {
  const { snapshot } = await db
    .selectFrom('steps')
    .select('snapshot')
    .where('match_id', '=', match)
    .where('number', '=', 0)
    .executeTakeFirst();
  const newer = { ...JSON.parse(snapshot), ...change };
  await db
    .updateTable('steps')
    .set({ snapshot: JSON.stringify(newer) })
    .where('match_id', '=', match)
    .where('number', '=', 0)
    .execute();
  await db.updateTable('matches').set({ mode: newer.mode }).where('id', '=', match).execute();
  await db.updateTable('seats').set({ mode: newer.mode }).where('match_id', '=', match).execute();
}

test.each(CHANGES)('a match with %o is refused and left untouched, and all else works', async (change) => {
  const old = await testServer({ think: () => new Promise(() => {}) });
  const host = guestAt(old);
  const { token } = await host.greet();
  const { match: withBots } = await host.createMatch({ mode: 'duel', bots: ['knight', 'knight'] });
  const { match } = (await huntOf(host)).state;
  await old.stop();
  for (const id of [match, withBots]) await makeNewer(old, id, change);

  const webRoot = tempFolder();
  writeFileSync(join(webRoot, 'index.html'), '<head></head>');
  const server = await testServer({ folder: old.folder, clock: old.clock, webRoot });
  const kept = async () => ({ ...(await rowsOf(server.store)), uptime: undefined, days: undefined });
  const before = await kept();
  const client = guestAt(server, token);
  const { ask } = await socketOf(server, client);
  const answers = [
    await client.watch(match),
    await ask('command', { match, id: 'one', command: { type: 'resign' } }),
    await ask('legal', { match }),
    await client.past(match),
    await client.file(match),
  ];
  expect(answers.map(({ code }) => code)).toEqual(Array(5).fill('newerMatch'));
  expect(await (await fetch(`${server.url}/m/${match}`)).text()).toContain('"og:title" content="Lairlands"');
  expect((await client.lobby()).live.rows).toEqual([]);
  await server.pass(2 * DAY);
  expect(await kept()).toEqual(before);

  const playable = await huntOf(client);
  expect((await client.lobby()).mine.rows).toMatchObject([{ match: playable.state.match }]);
});

test('a record leaves out a mode that this version does not know', async () => {
  const server = await testServer();
  const client = guestAt(server);
  await finishHunt(await huntOf(client));
  for (const table of ['seats', 'tallies', 'streaks'])
    await server.store.db.updateTable(table).set({ mode: 'siege' }).execute();
  expect(await client.record()).toEqual({ ok: true, tallies: [], streaks: {} });
  expect((await client.pastMatches()).rows).toEqual([]);
});

test('more of them than a beat takes on do not keep a later match from falling due', async () => {
  const old = await testServer();
  const { match: newer } = await invite(old);
  await old.pass(1000);
  const { match } = await invite(old);
  await old.stop();
  await makeNewer(old, newer, { format: 2 });
  const { db } = old.store;
  const row = await db.selectFrom('matches').selectAll().where('id', '=', newer).executeTakeFirst();
  const step = await db.selectFrom('steps').selectAll().where('match_id', '=', newer).executeTakeFirst();
  for (const ids of batches([...new Set(Array.from({ length: 1100 }, newCode))])) {
    await db
      .insertInto('matches')
      .values(ids.map((id) => ({ ...row, id })))
      .execute();
    await db
      .insertInto('steps')
      .values(ids.map((id) => ({ ...step, match_id: id })))
      .execute();
  }

  const server = await testServer({ folder: old.folder, clock: old.clock });
  await server.pass(30 * DAY);
  await server.pass(1000);
  const { view } = await fresh(await tableOf(guestAt(server), match));
  expect(view.outcome).toEqual({ reason: 'expired' });
});
