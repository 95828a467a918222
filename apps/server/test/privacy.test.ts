import { checkDice } from '@lairlands/core/replay';
import { readMatchFile } from '@lairlands/protocol';
import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { deleteAccount } from '../src/store/privacy/deleteAccount.ts';
import { playPlainly } from './duelling.ts';
import { moderatorAt, texts } from './moderating.ts';
import { browserKeys } from './pushService.ts';
import { accountAt, fresh, guestAt, PASSWORD, post, tableOf, testServer } from './testServer.ts';
import { BEAT, startedAt } from './tourneying.ts';

const GONE = /Zelda|Hyrule|see you/;

/** A rated Duel under way, in which Zelda has moved and spoken. */
async function duelOf(zelda, rival) {
  const { match } = await zelda.createMatch({ mode: 'duel', rules: 2, rated: true });
  const [own, other] = [await tableOf(zelda, match), await tableOf(rival, match)];
  await other.join();
  await own.pick({ hero: 'thief', name: 'Hyrule' });
  await other.pick({ hero: 'warrior', name: 'Bo’s own' });
  await Promise.all([own, other].map(playPlainly));
  await own.say('see you');
  return { match, own, other };
}

async function rivals() {
  const server = await testServer();
  const [zelda, bo] = [await accountAt(server, 'Zelda'), await accountAt(server, 'Bo')];
  const finished = await duelOf(zelda, bo);
  await finished.other.send({ type: 'resign' });
  await zelda.friends.follow('Bo');
  await bo.friends.follow('Zelda');
  return { server, zelda, bo, finished };
}

async function wholeStore({ store: { db } }) {
  const tables = await db.introspection.getTables();
  const all = tables.map(({ name }) => sql`select * from ${sql.table(name)}`.execute(db));
  return JSON.stringify((await Promise.all(all)).map(({ rows }) => rows));
}

function erased({ store }) {
  return vi.waitFor(async () => expect(await store.erasures.next()).toBeUndefined(), { timeout: 60_000 });
}

test('an export has the account’s own history, and no secret or id', async () => {
  const { server, zelda, finished } = await rivals();
  const { handle, lists } = await zelda.account.export();
  expect(handle).toBe('Zelda');
  expect(lists).toMatchObject({
    matches: [{ match: finished.match, verdict: 'won', rival: 'Bo' }],
    ratings: [{ mode: 'duel', matches: 1 }],
    chat: [{ match: finished.match, text: 'see you' }],
    follows: [{ player: 'Bo' }],
    sessions: [{ createdAt: server.clock.now() }],
  });
  const { db } = server.store;
  const secrets = [
    ...(await db.selectFrom('accounts').select(['guest_id', 'password', 'recovery']).execute()),
    ...(await db.selectFrom('tokens').select('hash').execute()),
  ].flatMap(Object.values);
  expect(secrets.filter((secret) => JSON.stringify(lists).includes(secret))).toEqual([]);

  for (let more = 0; more < 4; more++) await zelda.account.export();
  expect(await zelda.account.export()).toMatchObject({ code: 'tooFast' });
});

test('an export has its titles and what moderators did, but no report against it and no push address', async () => {
  const server = await testServer();
  const [zelda, warden] = [await accountAt(server, 'Zelda'), await moderatorAt(server)];
  await zelda.tournaments.create({ title: 'Cup', format: 'swiss', mode: 'duel' });
  await zelda.push.subscribe({ endpoint: 'https://web.push.apple.com/hush', keys: browserKeys().keys });
  const whom = { handle: 'Zelda' };
  await warden.moderation.report({ whom, reason: 'name' });
  const [{ report }] = (await warden.moderation.reports()).rows;
  await warden.moderation.act({ type: 'dismiss', report });
  await warden.moderation.act({ type: 'rename', whom, name: 'Link', reason: 'Taken' });
  const { lists } = await zelda.account.export();
  expect(lists).toMatchObject({
    tournamentsOrganised: [{ title: 'Cup' }],
    notifications: [{ service: 'web.push.apple.com' }],
    moderation: [{ act: 'rename', reason: 'Taken', was: 'Zelda' }],
  });
  expect(JSON.stringify(lists)).not.toMatch(/hush|Warden/);
});

test('only the account itself exports or deletes, and it must give its password', async () => {
  const { server, zelda, bo } = await rivals();
  expect((await fetch(`${server.url}/api/account/export`)).status).toBe(401);
  expect((await post(server, 'account/delete', { password: PASSWORD })).status).toBe(401);
  const guest = guestAt(server);
  expect(await guest.account.export()).toMatchObject({ code: 'needsAccount' });
  expect(await guest.account.delete(PASSWORD)).toMatchObject({ code: 'needsAccount' });
  expect(await zelda.account.delete('not the password')).toMatchObject({ code: 'wrongPassword' });
  expect((await bo.account.export()).lists.chat).toEqual([]);

  expect(await bo.account.delete(PASSWORD)).toMatchObject({ ok: true });
  expect(await zelda.account.read()).toMatchObject({ handle: 'Zelda' });
});

test('a deleted account leaves no name or word in the store, and its rival keeps their matches', async () => {
  const { server, zelda, bo, finished } = await rivals();
  const unfinished = await duelOf(zelda, bo);
  const terms = { title: 'Cup', format: 'swiss', mode: 'duel', rules: 2 };
  const [own, others] = [await zelda.tournaments.create(terms), await bo.tournaments.create(terms)];
  await zelda.tournaments.command(others.tournament, { type: 'join' });
  const { ratings } = await bo.ratings.profile('Bo');
  expect(await wholeStore(server)).toMatch(GONE);

  expect(await zelda.account.delete(PASSWORD)).not.toHaveProperty('account');
  await erased(server);

  expect((await wholeStore(server)).match(GONE)).toBeNull();
  const { view } = await unfinished.other.until(({ view }) => view.players[0].name === 'Deleted player');
  expect(view.outcome).toEqual({ winner: 1, reason: 'resigned' });
  expect(JSON.stringify(await fresh(finished.other))).not.toMatch(GONE);
  expect((await bo.pastMatches()).rows.map(({ rival }) => rival)).toEqual([
    'Deleted player',
    'Deleted player',
  ]);
  expect((await bo.ratings.profile('Bo')).ratings.duel.rating).toBe(ratings.duel.rating);
  for (const { match } of [finished, unfinished]) {
    const { file } = readMatchFile(JSON.stringify((await bo.file(match)).file));
    expect(checkDice(file).verdict).toBe('fair');
    expect(JSON.stringify(file)).toContain('Bo’s own');
  }
  expect(await bo.tournaments.read(own.tournament)).toMatchObject({ phase: 'cancelled' });
  expect(await bo.tournaments.read(others.tournament)).toMatchObject({ phase: 'open', entrants: [] });
  expect(await guestAt(server).account.signIn('Zelda', PASSWORD)).toMatchObject({ code: 'wrongPassword' });
  await accountAt(server, 'Zelda');
});

test('a deleted account leaves no record, no challenge waiting, and no line where it only watched', async () => {
  const { server, zelda, bo } = await rivals();
  const { id } = await server.store.accounts.byHandle('Zelda');
  await duelOf(zelda, bo);
  const { match } = await bo.createMatch({ mode: 'duel' });
  const onlooker = await tableOf(guestAt(server), match);
  await (await tableOf(zelda, match)).say('see you');
  await onlooker.until(({ chat }) => chat.length > 0);
  await bo.challenges.send('Zelda', { mode: 'duel' });

  await zelda.account.delete(PASSWORD);
  await erased(server);
  for (const table of ['tallies', 'streaks'])
    expect(await server.store.db.selectFrom(table).selectAll().where('guest_id', '=', id).execute()).toEqual(
      [],
    );
  expect((await bo.challenges.list()).sent).toEqual([]);
  expect(texts((await tableOf(guestAt(server), match)).state)).toEqual([]);
  await onlooker.until(({ chat }) => chat.length === 0);
});

test('an account that was renamed and then deleted leaves neither name, and its dice still check', async () => {
  const { server, zelda, bo, finished } = await rivals();
  const rename = { type: 'rename', whom: { handle: 'Zelda' }, name: 'Sheik', reason: 'Taken' };
  await (await moderatorAt(server)).moderation.act(rename);
  await erased(server);
  await zelda.account.delete(PASSWORD);
  await erased(server);
  expect((await wholeStore(server)).match(/Zelda|Hyrule|Sheik/)).toBeNull();
  const { file } = readMatchFile(JSON.stringify((await bo.file(finished.match)).file));
  expect(checkDice(file).verdict).toBe('fair');
});

test('a rated tournament runs to its winner though its organiser and a player are deleted mid-match', async () => {
  const server = await testServer();
  const players = [];
  for (const handle of ['Ann', 'Bea', 'Cy']) players.push(await accountAt(server, handle));
  const cup = await startedAt(server, players, { rated: true });
  const [board] = await cup.pending();
  const [leaver, stayer] = board.players;
  const [, table] = await cup.begin(board);
  for (const client of [cup.player(leaver), cup.organiser]) await client.account.delete(PASSWORD);
  await erased(server);
  expect((await fresh(table)).view.outcome).toEqual({ winner: 1, reason: 'resigned' });
  expect(await server.store.db.selectFrom('ratings').selectAll().execute()).toEqual([]);

  await cup.rest();
  await cup.win((await cup.pending())[0], stayer);
  await server.pass(BEAT);
  const { name } = await cup.player(stayer).greet();
  expect(await cup.read()).toMatchObject({ phase: 'over', winner: name, organiser: 'Deleted player' });
});

test('an erasure that a kill cut short is finished by the next server', async () => {
  const { server, zelda } = await rivals();
  const { db } = server.store;
  const { id } = await server.store.accounts.byHandle('Zelda');
  const { hash } = await db.selectFrom('tokens').select('hash').where('guest_id', '=', id).executeTakeFirst();
  zelda.close();
  await server.stop();
  await deleteAccount(db, { id, tokenHash: hash }, server.clock.now());
  expect(await wholeStore(server)).toMatch(GONE);

  const next = await testServer({ folder: server.folder });
  await next.pass(1000);
  await erased(next);
  expect((await wholeStore(next)).match(GONE)).toBeNull();
});
