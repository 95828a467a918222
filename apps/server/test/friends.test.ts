import { DAY, HOUR } from '@lairlands/core';
import { FRIEND_LIMITS } from '@lairlands/protocol';
import { expect, onTestFinished, test, vi } from 'vitest';
import { accountAt, guestAt, post, socketOf, tableOf, testServer } from './testServer.ts';

const DUEL = { mode: 'duel', rules: 2, listed: true };

async function club(...handles) {
  const server = await testServer();
  return [server, ...(await Promise.all(handles.map((handle) => accountAt(server, handle))))];
}

/** Accounts with no client, which cost no hash of a password. */
async function addAccounts({ store }, count) {
  const handles = Array.from({ length: count }, (_, number) => `Extra${number}`);
  const template = await store.db.selectFrom('accounts').selectAll().executeTakeFirst();
  const unique = Object.keys(template).filter((column) => /^(guest_id|look)/.test(column));
  await store.db
    .insertInto('guests')
    .values(handles.map((name) => ({ id: name.toLowerCase(), name, created_at: 0 })))
    .execute();
  await store.db
    .insertInto('accounts')
    .values(
      handles.map((name) => ({
        ...template,
        ...Object.fromEntries(unique.map((column) => [column, name.toLowerCase()])),
      })),
    )
    .execute();
  return handles;
}

async function block({ store }, one, other) {
  const [first, second] = await Promise.all([one, other].map((handle) => store.accounts.byHandle(handle)));
  await store.blocks.add(first.id, second.id, 0);
}

async function nextNotice(server, client) {
  const { socket, ask } = await socketOf(server, client);
  await ask('watchLobby', {});
  return { heard: new Promise((resolve) => socket.once('notice', resolve)) };
}

test('a challenge is told to its account, is in no public list, and is accepted by joining', async () => {
  const [server, ada, bob] = await club('Ada', 'Bob');
  const { heard } = await nextNotice(server, bob);
  const terms = { mode: 'conquest', rules: 2, options: { size: 11, fog: true }, listed: true, rated: true };
  const { match } = await ada.challenges.send(' bOB ', terms);
  expect(await heard).toEqual({ type: 'challenge', match, mode: 'conquest', rival: 'Ada' });
  expect(await bob.challenges.list()).toMatchObject({
    received: [{ match, rival: 'Ada', ...terms }],
    sent: [],
  });
  expect(await ada.challenges.list()).toMatchObject({ received: [], sent: [{ match, rival: 'Bob' }] });
  const passerBy = guestAt(server);
  for (const client of [bob, passerBy]) expect((await client.lobby()).open.rows).toEqual([]);

  const { table } = await bob.challenges.accept(match);
  expect(table.state).toMatchObject({ viewer: 1, view: { phase: 'picking', rated: true } });
  expect((await bob.challenges.list()).received).toEqual([]);
  expect((await ada.challenges.list()).sent).toEqual([]);
  expect((await passerBy.lobby()).live.rows).toMatchObject([{ match }]);
  expect(await bob.challenges.decline(match)).toMatchObject({ code: 'challengeGone' });
  expect(await ada.challenges.withdraw(match)).toMatchObject({ code: 'challengeGone' });
});

test('nobody else takes the seat, also on a server that starts afresh', async () => {
  const [server, ada, bob, eve] = await club('Ada', 'Bob', 'Eve');
  const { match } = await ada.challenges.send('Bob', DUEL);
  const tokens = await Promise.all([ada, eve, bob].map(async (client) => (await client.greet()).token));
  await server.stop();
  const next = await testServer({ folder: server.folder, clock: server.clock });
  for (const token of [undefined, ...tokens.slice(0, 2)])
    expect(await guestAt(next, token).challenges.accept(match)).toMatchObject({ code: 'notYours' });
  expect(await guestAt(next, tokens[2]).challenges.accept(match)).toMatchObject({ ok: true });
});

test('the seat is kept before the match exists, and a failure between the two leaves no challenge', async () => {
  const [server, ada, bob] = await club('Ada', 'Bob');
  const kept = [];
  vi.spyOn(server.store.log, 'commit').mockImplementationOnce(async ({ id }) => {
    kept.push(await server.store.challenges.find(id));
    throw new Error('The disk is gone');
  });
  expect(await ada.challenges.send('Bob', DUEL)).toMatchObject({ code: 'serverFault' });
  expect(server.faults.splice(0)).toHaveLength(1);
  expect(kept).toMatchObject([{ challenged: (await server.store.accounts.byHandle('Bob')).id }]);
  expect((await bob.challenges.list()).received).toEqual([]);
  await server.pass(HOUR);
  expect(await ada.challenges.send('Bob', DUEL)).toMatchObject({ ok: true });
});

test('a challenger learns of a decline, at once and for a day, and can withdraw', async () => {
  const [server, ada, bob] = await club('Ada', 'Bob');
  const { heard } = await nextNotice(server, ada);
  const { match } = await ada.challenges.send('Bob', DUEL);
  expect(await bob.challenges.decline(match.toLowerCase())).toEqual({ ok: true });
  expect(await heard).toEqual({ type: 'declined', match, mode: 'duel', rival: 'Bob' });
  expect((await tableOf(ada, match)).state.view.outcome).toEqual({ reason: 'cancelled' });
  expect(await bob.challenges.accept(match)).toMatchObject({ code: 'challengeGone' });

  const second = await ada.challenges.send('Bob', DUEL);
  expect(await ada.challenges.withdraw(second.match)).toEqual({ ok: true });
  expect((await bob.challenges.list()).received).toEqual([]);
  expect(await ada.challenges.list()).toMatchObject({ sent: [], declined: [{ match, rival: 'Bob' }] });
  await server.pass(DAY);
  expect((await ada.challenges.list()).declined).toEqual([]);
});

test('a program hears once of each challenge, also of one that came while it was off', async () => {
  const [, ada, eve, bot] = await club('Ada', 'Eve', 'Bot');
  await ada.challenges.send('Bot', DUEL);
  const heard = [];
  onTestFinished(bot.challenges.onReceived(({ rival }) => heard.push(rival)));
  await expect.poll(() => heard).toEqual(['Ada']);
  await eve.challenges.send('Bot', DUEL);
  await expect.poll(() => heard).toEqual(['Ada', 'Eve']);
});

test('challenges are no way to pester', async () => {
  const [server, ada, bob] = await club('Ada', 'Bob');
  for (let accepted = 0; accepted < FRIEND_LIMITS.unaccepted; accepted++)
    await bob.challenges.accept((await ada.challenges.send('Bob', DUEL)).match);
  for (let sent = 0; sent < FRIEND_LIMITS.unaccepted; sent++) {
    const { match } = await ada.challenges.send('Bob', DUEL);
    expect((await ada.challenges.send('Bob', DUEL)).message).toMatch(/challenged that player already/);
    await (sent % 2 ? ada.challenges.withdraw(match) : bob.challenges.decline(match));
  }
  expect((await ada.challenges.send('Bob', DUEL)).message).toMatch(/within an hour/);
  await server.pass(HOUR);

  const handles = ['Bob', ...(await addAccounts(server, FRIEND_LIMITS.pending + 2))];
  expect(await ada.challenges.send(handles.shift(), DUEL)).toMatchObject({ ok: true });
  const rush = await Promise.all(handles.map((handle) => ada.challenges.send(handle, DUEL)));
  expect(rush.filter(({ code }) => code === 'tooManyChallenges')).toHaveLength(3);
  expect((await ada.challenges.list()).sent).toHaveLength(FRIEND_LIMITS.pending);
});

test('a bad challenge or follow is refused with its cause', async () => {
  const [, ada] = await club('Ada', 'Bob');
  for (const [handle, terms, cause] of [
    ['Nobody', DUEL, /No player has/],
    ['ada', DUEL, /your own/],
    [7, DUEL, /handle/],
    ['Bob', { mode: 'hunt' }, /played alone/],
    ['Bob', { ...DUEL, bots: ['squire'] }, /bots/],
    ['Bob', { ...DUEL, clock: 7 }, /clock/],
    ['Bob', { mode: 'duel', rated: true }, /newest ruleset/],
  ])
    expect((await ada.challenges.send(handle, terms)).message).toMatch(cause);
  expect((await ada.friends.follow('Ada')).message).toMatch(/your own/);
  expect(await ada.friends.follow('Nobody')).toMatchObject({ code: 'unknownPlayer' });
  expect(await ada.challenges.decline('\0')).toMatchObject({ code: 'unknownMatch' });
});

test('a stranger, a guest and another account cannot do what is not theirs', async () => {
  const [server, ada, bob, eve] = await club('Ada', 'Bob', 'Eve');
  const { match } = await ada.challenges.send('Bob', DUEL);
  await ada.friends.follow('Bob');
  const asGuest = { authorization: `Bearer ${(await guestAt(server).greet()).token}` };
  const answers = [`challenges/${match}/decline`, `challenges/${match}/withdraw`];
  for (const [headers, status] of [
    [{}, 401],
    [asGuest, 403],
  ]) {
    for (const path of ['challenges', 'friends/follow', 'friends/unfollow', ...answers])
      expect((await post(server, path, { ...DUEL, handle: 'Bob' }, headers)).status).toBe(status);
    for (const path of ['challenges', 'friends'])
      expect((await fetch(`${server.url}/api/${path}`, { headers })).status).toBe(status);
  }
  for (const client of [eve, ada])
    expect(await client.challenges.decline(match)).toMatchObject({ code: 'notYours' });
  for (const client of [eve, bob])
    expect(await client.challenges.withdraw(match)).toMatchObject({ code: 'notYours' });
  await eve.friends.unfollow('Bob');
  expect(await eve.challenges.list()).toEqual({ ok: true, received: [], sent: [], declined: [] });
  expect(await eve.friends.list()).toEqual({ ok: true, following: [], followers: [] });
  expect((await bob.challenges.list()).received).toHaveLength(1);
  expect((await bob.friends.list()).followers).toEqual(['Ada']);
});

test('friends show who is on and at which table, over all nodes, and name only a listed match', async () => {
  const [server, ada, bob] = await club('Ada', 'Bob');
  const other = await testServer({ folder: server.folder, clock: server.clock });
  const eve = await accountAt(other, 'Eve');
  await addAccounts(server, 1);
  for (const handle of ['Extra0', 'Eve', 'Bob', 'Bob']) await ada.friends.follow(handle);
  await eve.friends.follow('Ada');
  const following = async () => (await ada.friends.list()).following;
  const play = async (client, listed) => {
    const { match } = await client.createMatch({ ...DUEL, listed, bots: ['squire'] });
    return tableOf(client, match);
  };
  const [open, secret] = [await play(eve, true), await play(bob, false)];
  await expect.poll(following).toEqual([
    { handle: 'Bob', followsYou: false, online: true, playing: { mode: 'duel' } },
    { handle: 'Eve', followsYou: true, online: true, playing: { mode: 'duel', match: open.state.match } },
    { handle: 'Extra0', followsYou: false, online: false },
  ]);
  secret.leave();
  eve.close();
  await ada.friends.unfollow('extra0');
  await expect.poll(following).toEqual([
    { handle: 'Bob', followsYou: false, online: true },
    { handle: 'Eve', followsYou: true, online: false },
  ]);
  expect((await ada.friends.list()).followers).toEqual([]);
});

test('an account follows only so many', async () => {
  const [server, ada] = await club('Ada', 'Bob');
  const { id } = await server.store.accounts.byHandle('Ada');
  const handles = await addAccounts(server, FRIEND_LIMITS.following);
  await server.store.db
    .insertInto('follows')
    .values(handles.map((handle) => ({ guest_id: id, followed_id: handle.toLowerCase(), at: 0 })))
    .execute();
  expect(await ada.friends.follow('Bob')).toMatchObject({ code: 'tooManyFollowed' });
  expect(await ada.friends.follow('Extra0')).toEqual({ ok: true });
});

test('a block ends follows both ways, and stops challenges old and new', async () => {
  const [server, ada, bob] = await club('Ada', 'Bob');
  await Promise.all([ada.friends.follow('Bob'), bob.friends.follow('Ada')]);
  const { match } = await ada.challenges.send('Bob', DUEL);
  await block(server, 'Bob', 'Ada');
  expect((await bob.challenges.list()).received).toEqual([]);
  expect(await bob.challenges.accept(match)).toMatchObject({ code: 'blocked' });
  for (const [client, handle] of [
    [ada, 'Bob'],
    [bob, 'Ada'],
  ]) {
    expect(await client.challenges.send(handle, DUEL)).toMatchObject({ code: 'blocked' });
    expect(await client.friends.follow(handle)).toMatchObject({ code: 'blocked' });
  }
  await server.store.db.deleteFrom('blocks').execute();
  for (const client of [ada, bob])
    expect(await client.friends.list()).toEqual({ ok: true, following: [], followers: [] });
});
