import { DAY, HOUR, SECOND } from '@lairlands/core';
import { checkDice } from '@lairlands/core/replay';
import { expect, test } from 'vitest';
import { PACK_AFTER_MS } from '../src/scheduling/Housekeeper.ts';
import { openForRewriting, PackStore } from '../src/store/packs/PackStore.ts';
import { unpack } from '../src/store/packs/packFormat.ts';
import { STEPS_PER_PAGE, StepRows } from '../src/store/StepRows.ts';
import { lengthen } from './longMatch.ts';
import { beat } from './rating.ts';
import { readFixture } from './released/replay.ts';
import {
  accountAt,
  conquestAt,
  finishHunt,
  guestAt,
  huntOf,
  invite,
  PASSWORD,
  tableOf,
  tempFolder,
  testServer,
} from './testServer.ts';
import { fillStore, testStore } from './testStore.ts';

const LATER = Number.MAX_SAFE_INTEGER;

const rowsOf = ({ db }, match) => db.selectFrom('steps').selectAll().where('match_id', '=', match).execute();
const packsIn = async ({ db }) => db.selectFrom('packs').selectAll().execute();
const packAll = async ({ packs }) => {
  while (await packs.packSome(LATER, LATER));
};

/** A Conquest of some hundred steps, which has been resigned. */
async function finished(server, steps = 20) {
  const { match, first, second } = await conquestAt(server);
  await lengthen(server.store, match, steps);
  await first.table.send({ type: 'resign' });
  await first.table.until(({ view }) => view.outcome);
  return { match, first, second };
}

async function allOf(client, match) {
  const { view, chronicle } = (await tableOf(client, match)).state;
  return [view, chronicle, await client.file(match), await client.past(match)];
}

test('a while after its end a match is one pack and its last step, and shows the same', async () => {
  const server = await testServer();
  const { match } = await finished(server, 2 * STEPS_PER_PAGE);
  const going = (await conquestAt(server, { clock: 0 })).match;
  const before = await allOf(guestAt(server), match);
  await server.pass(PACK_AFTER_MS);
  expect(await packsIn(server.store)).toEqual([]);

  await server.pass(SECOND);
  expect(await packsIn(server.store)).toMatchObject([{ match_id: match }]);
  expect([(await rowsOf(server.store, match)).length, (await rowsOf(server.store, going)).length]).toEqual([
    1, 4,
  ]);
  expect(await allOf(guestAt(await testServer({ folder: server.folder })), match)).toEqual(before);
});

test('every match that release 1 finished is packed, and has the same steps', async () => {
  const folder = tempFolder();
  await fillStore(folder, readFixture('1/lairlands.db'));
  const store = await testStore(folder);
  const matches = await store.db.selectFrom('matches').select(['id', 'status']).orderBy('id').execute();
  const logs = () =>
    Promise.all(
      matches.map(async ({ id }) => [
        await store.log.lastSnapshot(id, 0),
        await store.log.stepsAfter(id, -1),
      ]),
    );
  const before = await logs();
  const countRows = async () => (await store.db.selectFrom('steps').select('number').execute()).length;
  const steps = await countRows();
  await packAll(store);
  expect((await countRows()) + Number(await store.packs.countSteps())).toBe(steps);
  expect(await logs()).toEqual(before);
  const over = matches.filter(({ status }) => status === 'over').map(({ id }) => id);
  expect([over.length > 0, (await packsIn(store)).map(({ match_id }) => match_id).sort()]).toEqual([
    true,
    over.sort(),
  ]);
  await store.close();
});

test('a reader who is halfway through a log when it is packed misses nothing', async () => {
  const server = await testServer();
  const { match } = await finished(server, 2 * STEPS_PER_PAGE);
  const whole = await server.store.log.stepsAfter(match, -1);
  const read = [];
  for await (const page of server.store.log.pagesAfter(match, -1)) {
    read.push(...page);
    await packAll(server.store);
  }
  expect(read).toEqual(whole);
});

test('a packed match takes a rematch, and is packed again with it', async () => {
  const server = await testServer();
  const { match, first, second } = await finished(server);
  await packAll(server.store);
  for (const { table } of [first, second]) await table.send({ type: 'offerRematch' });
  await first.table.until(({ view }) => view.next);
  const whole = await server.store.log.stepsAfter(match, -1);
  await packAll(server.store);
  expect([await server.store.log.stepsAfter(match, -1), (await rowsOf(server.store, match)).length]).toEqual([
    whole,
    1,
  ]);
});

test('a node that missed the end of a match cannot write a step that is packed', async () => {
  const server = await testServer();
  const { match, first } = await conquestAt(server);
  const stale = await testServer({ folder: server.folder });
  const behind = await tableOf(guestAt(stale, (await first.client.greet()).token), match);
  await first.table.order({ type: 'endTurn' });
  await first.table.send({ type: 'resign' });
  await packAll(server.store);
  const whole = await server.store.log.stepsAfter(match, -1);
  expect((await behind.order({ type: 'endTurn' })).code).toBe('matchOver');
  expect(stale.faults.splice(0).map(({ message }) => message)).toEqual(['the step is in a pack']);
  expect(await server.store.log.stepsAfter(match, -1)).toEqual(whole);
});

test('a step that is packed does not fail those that are committed with it', async () => {
  const server = await testServer();
  const { match } = await finished(server);
  await packAll(server.store);
  const [, step] = await server.store.log.stepsAfter(match, -1);
  const commits = ['BEFORE', match, 'zLATER'].map((id) => server.store.log.commit({ id, step, after: {} }));
  const statuses = (await Promise.allSettled(commits)).map(({ status }) => status);
  expect(statuses).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect((await rowsOf(server.store, 'BEFORE')).length).toBe(1);
  expect(await commits[0]).toBeGreaterThan(0);
});

test('a deleted account’s name leaves a pack', async () => {
  const server = await testServer();
  const [ada, bob] = [await accountAt(server, 'Adalind'), await accountAt(server, 'Bob')];
  const match = await beat(ada, bob);
  const stored = async () => {
    await packAll(server.store);
    const pages = [await rowsOf(server.store, match)];
    for (const { log } of await packsIn(server.store)) for await (const page of unpack(log)) pages.push(page);
    return JSON.stringify(pages);
  };
  expect(await stored()).toContain('Adalind');
  await ada.account.delete(PASSWORD);
  await expect.poll(() => server.store.erasures.next()).toBeUndefined();
  expect(await stored()).not.toContain('Adalind');
  expect(checkDice((await bob.file(match)).file).verdict).toBe('fair');
});

test('a log that is rewritten while it is being packed keeps its rows, and is packed later', async () => {
  const server = await testServer();
  const { db } = server.store;
  const { match } = await finished(server);
  const rows = new StepRows(db);
  const overtaken = {
    async *upTo(...span) {
      yield* rows.upTo(...span);
      await openForRewriting(db, match);
    },
  };
  await new PackStore(db, overtaken).packSome(LATER, LATER);
  expect(await packsIn(server.store)).toEqual([]);
  await packAll(server.store);
  expect(await packsIn(server.store)).toHaveLength(1);
});

test('a log that lacks a step is reported and left as it is, and the others are packed', async () => {
  const server = await testServer();
  const [broken, sound] = [(await finished(server)).match, (await finished(server)).match];
  await server.store.db.deleteFrom('steps').where('match_id', '=', broken).where('number', '=', 5).execute();
  const left = await rowsOf(server.store, broken);
  await expect(packAll(server.store)).rejects.toThrow(`The log of ${broken} lacks step 5`);
  expect(await packsIn(server.store)).toMatchObject([{ match_id: sound }]);
  expect(await rowsOf(server.store, broken)).toEqual(left);
});

/** A guest's finished Hunt, which nobody looks at any more. */
async function huntAndLeave(server) {
  const client = guestAt(server);
  const table = await huntOf(client);
  await finishHunt(table);
  await table.say('Well fought');
  const { token, name } = await client.greet();
  client.close();
  return { token, name, match: table.state.match };
}

test('with no setting, nothing is deleted', async () => {
  const server = await testServer();
  const { token, name, match } = await huntAndLeave(server);
  for (const _ of [0, 1]) await server.pass(5000 * DAY);
  const back = guestAt(server, token);
  expect([(await back.greet()).name, (await back.file(match)).ok]).toEqual([name, true]);
});

test('an old match loses its replay and chat, and stays in the record', async () => {
  const server = await testServer({ keeping: { matchDays: 30 } });
  const old = await huntAndLeave(server);
  await server.pass(29 * DAY);
  const recent = await huntAndLeave(server);
  await server.pass(DAY + HOUR);
  const back = guestAt(server, old.token);
  expect([(await back.file(old.match)).code, (await back.file(recent.match)).ok]).toEqual([
    'unknownMatch',
    true,
  ]);
  expect((await back.pastMatches()).rows).toMatchObject([{ match: old.match }]);
  expect(await server.store.db.selectFrom('chat').select('match_id').execute()).toEqual([
    { match_id: recent.match },
  ]);
});

test('a match whose log is deleted while it is open takes no step or chat, and holds up no erasure', async () => {
  const server = await testServer();
  const [ada, bob] = [await accountAt(server, 'Ada'), await accountAt(server, 'Bob')];
  const match = await beat(ada, bob);
  const table = await tableOf(bob, match);
  await packAll(server.store);
  await server.store.retention.deleteSomeMatches(LATER);
  expect((await table.send({ type: 'offerRematch' })).code).toBe('unknownMatch');
  expect((await table.say('Hello?')).code).toBe('unknownMatch');
  await ada.account.delete(PASSWORD);
  await expect.poll(() => server.store.erasures.next()).toBeUndefined();
  expect(await rowsOf(server.store, match)).toEqual([]);
});

test('a step that outlives its log does not make it a damaged one', async () => {
  const server = await testServer();
  const { match } = await finished(server);
  await packAll(server.store);
  const late = await rowsOf(server.store, match);
  await server.store.retention.deleteSomeMatches(LATER);
  await server.store.db.insertInto('steps').values(late).execute();
  expect(await server.store.log.lastSnapshot(match)).toBeUndefined();
});

test('a reader who is halfway through a log when it is deleted is told so', async () => {
  const server = await testServer();
  const { match } = await finished(server);
  await packAll(server.store);
  const pages = server.store.log.pagesAfter(match, -1);
  await pages.next();
  await server.store.retention.deleteSomeMatches(LATER);
  await expect(pages.next()).rejects.toThrow('lacks step');
});

test('a guest who has played on one socket for days is not idle', async () => {
  const server = await testServer();
  const { token } = await huntAndLeave(server);
  const { db, retention } = server.store;
  const { ended_at } = await db.selectFrom('seats').select('ended_at').executeTakeFirst();
  await db
    .updateTable('tokens')
    .set({ seen_at: ended_at - 3 * DAY })
    .execute();
  await retention.deleteSomeGuests(ended_at - DAY, ended_at);
  expect((await guestAt(server, token).greet()).token).toBe(token);
});

test('an idle guest is deleted, but not one who came back, has a match going or has an account', async () => {
  const server = await testServer({ keeping: { guestDays: 2 } });
  const [idle, returning] = [await huntAndLeave(server), await huntAndLeave(server)];
  const others = [(await invite(server, { clock: 0 })).host, await accountAt(server, 'Ada')];
  const kept = [returning, ...(await Promise.all(others.map((client) => client.greet())))];
  for (const client of others) client.close();
  await server.pass(DAY);
  await guestAt(server, returning.token).record();
  await server.pass(DAY + HOUR);
  for (const { token } of kept) expect((await guestAt(server, token).greet()).token).toBe(token);
  expect((await guestAt(server, idle.token).greet()).token).not.toBe(idle.token);
  expect(await server.store.db.selectFrom('tallies').selectAll().execute()).toHaveLength(1);
  expect((await guestAt(server).file(idle.match)).ok).toBe(true);
});
