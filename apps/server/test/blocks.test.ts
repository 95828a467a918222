import { LIMITS } from '@lairlands/protocol';
import { expect, test } from 'vitest';
import { duelOf, pickBoth, texts } from './moderating.ts';
import { accountAt, fresh, guestAt, PASSWORD, socketOf, tableOf, testServer } from './testServer.ts';

const blockedBy = async (client) => (await client.moderation.blocked()).blocked;

test('a blocked guest’s lines are not sent to the blocker, old or new, until the block is lifted', async () => {
  const server = await testServer();
  const [ada, rex] = [guestAt(server), guestAt(server)];
  const { match, tables } = await duelOf(ada, rex);
  await tables[1].say('old taunt');
  await tables[0].until(({ chat }) => chat.length === 1);
  expect(await ada.moderation.block({ match, line: 1 })).toEqual({ ok: true });
  await tables[0].until(({ chat }) => chat.length === 0);

  const raw = await socketOf(server, ada);
  await raw.ask('watch', { match });
  await tables[1].say('new taunt');
  await tables[0].say('mine');
  await raw.ask('ping', {});
  expect(raw.heard.join()).toContain('mine');
  expect(raw.heard.join()).not.toContain('taunt');
  expect(texts(await fresh(tables[1]))).toEqual(['old taunt', 'new taunt', 'mine']);

  const [{ block, ...rest }] = await blockedBy(ada);
  expect(rest).toEqual({ name: (await rex.greet()).name });
  await rex.moderation.unblock(block);
  expect(await blockedBy(ada)).toHaveLength(1);
  await ada.moderation.unblock(block);
  await tables[0].until(({ chat }) => chat.length === 3);
});

test('a blocked spectator is not heard at the end either', async () => {
  const server = await testServer();
  const [ada, wren] = [guestAt(server), await accountAt(server, 'Wren')];
  const { match, tables } = await duelOf(ada, guestAt(server));
  await pickBoth(tables);
  await (await tableOf(wren, match)).say('boo');
  await (await tableOf(guestAt(server), match)).say('bravo');
  expect((await ada.moderation.block({ match, line: 1 })).code).toBe('unknownLine');
  await ada.moderation.block({ handle: ' @wREN' });
  await fresh(tables[0]);
  await tables[1].send({ type: 'resign' });
  expect(texts(await tables[0].until(({ chat }) => chat.length))).toEqual(['bravo']);
  expect(texts(await fresh(tables[1]))).toEqual(['boo', 'bravo']);
});

test('across a block there is no rematch, no seat and no challenge in the lobby', async () => {
  const server = await testServer();
  const [ada, rex, other] = [guestAt(server), guestAt(server), guestAt(server)];
  const { match, tables } = await duelOf(ada, rex);
  await pickBoth(tables);
  await tables[0].send({ type: 'resign' });
  await tables[0].send({ type: 'offerRematch' });
  await ada.moderation.block({ match, seat: 1 });
  expect((await tables[1].send({ type: 'offerRematch' })).code).toBe('blocked');

  const open = (await ada.createMatch({ mode: 'duel', listed: true })).match;
  expect((await rex.lobby()).open.rows).toEqual([]);
  expect((await other.lobby()).open.rows).toMatchObject([{ match: open }]);
  expect((await (await tableOf(rex, open)).join()).code).toBe('blocked');
  expect((await (await tableOf(other, open)).join()).ok).toBe(true);
});

test('blocks follow both guests through a merge, also one who has only chatted', async () => {
  const server = await testServer();
  const [ada, rex] = [guestAt(server), guestAt(server)];
  const { match } = await duelOf(guestAt(server), guestAt(server));
  await (await tableOf(rex, match)).say('taunt');
  await ada.moderation.block({ match, line: 1 });
  const [account, laptop] = [await accountAt(server, 'Ada'), await accountAt(server, 'Rex')];
  await ada.account.signIn('Ada', PASSWORD);
  await rex.move((await laptop.linkDevice()).secret);

  expect(await blockedBy(account)).toMatchObject([{ name: 'Rex', account: true }]);
  expect((await tableOf(account, match)).state.chat).toEqual([]);
  expect(texts((await tableOf(laptop, match)).state)).toEqual(['taunt']);
});

test('a block is refused with its cause', async () => {
  const server = await testServer();
  const ada = await accountAt(server, 'Ada');
  const { match } = await ada.createMatch({ mode: 'duel', bots: ['squire'] });
  const refused = async (whom) => (await ada.moderation.block(whom)).message;
  expect(await refused({ handle: 'Ada' })).toMatch(/yourself/);
  expect(await refused({ handle: 'Nobody' })).toMatch(/No player has that handle/);
  expect(await refused({ match, seat: 1 })).toMatch(/No person has that seat/);
  expect(await refused({ match, line: 7 })).toMatch(/not in the chat/);
  expect(await refused({ match, line: 2 ** 40 })).toMatch(/could not read/);
  expect(await refused({ match: 'ABCD2345', seat: 0 })).toMatch(/no match/);
  expect(await refused({ tournament: 'a\0' })).toMatch(/no tournament/);
  expect(await refused({ match })).toMatch(/Give a handle, a match and a seat/);

  const { id } = await server.store.accounts.byHandle('Ada');
  const others = Array.from({ length: LIMITS.blocks }, (_, n) => `other${n}`);
  const { db } = server.store;
  await db
    .insertInto('guests')
    .values(others.map((id) => ({ id, name: id, created_at: 0 })))
    .execute();
  await db
    .insertInto('blocks')
    .values(others.map((blocked_id) => ({ guest_id: id, blocked_id, at: 0 })))
    .execute();
  await accountAt(server, 'Rex');
  expect(await refused({ handle: 'Rex' })).toMatch(/at most 200/);
});
