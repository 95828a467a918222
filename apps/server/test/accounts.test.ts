import { DAY, MINUTE } from '@lairlands/core';
import { LIMITS } from '@lairlands/protocol';
import { expect, test } from 'vitest';
import { resetPassword } from '../src/command/resetPassword.ts';
import { BEHIND_PROXY, browserAt, ownerAt, signedInAt } from './browserAt.ts';
import {
  accountAt,
  conquestAt,
  finishHunt,
  guestAt,
  huntOf,
  manualClock,
  PASSWORD,
  tableOf,
  tempFolder,
  testServer,
} from './testServer.ts';

const NEW = 'staple the battery';
const codeOf = async (asked) => (await asked).code ?? 'ok';
const pastOf = async (client) => (await client.pastMatches()).rows.length;
const tokenOf = async (client) => (await client.greet()).token;
const knows = async (server, token) =>
  (await fetch(`${server.url}/api/lobby`, { headers: { authorization: `Bearer ${token}` } })).ok;

test('a guest claims a handle, keeps their history, and finds it on another device', async () => {
  const server = await testServer();
  const ada = guestAt(server);
  await finishHunt(await huntOf(ada));
  const { recoveryCode, ...greeting } = await ada.account.claim(' @Ada ', PASSWORD);
  expect(greeting).toEqual({ ok: true, name: 'Ada', account: true });
  expect(recoveryCode).toMatch(/^(\w{4}-){4}\w{4}$/);
  expect(await codeOf(ada.account.claim('Other', PASSWORD))).toBe('hasAccount');

  const phone = guestAt(server);
  expect(await phone.account.signIn(' ADA\n', PASSWORD)).toMatchObject({ name: 'Ada', account: true });
  expect([await pastOf(ada), await pastOf(phone)]).toEqual([1, 1]);
  const stored = JSON.stringify(await server.store.db.selectFrom('accounts').selectAll().execute());
  for (const secret of [PASSWORD, recoveryCode, recoveryCode.replaceAll('-', '')])
    expect(stored).not.toContain(secret);
});

test('a bad claim is refused with its cause, and of a rush for one look only one wins', async () => {
  const server = await testServer();
  const guest = guestAt(server);
  for (const [handle, password, cause] of [
    ['A', PASSWORD, /2 to 24/],
    ['A b', PASSWORD, /only letters/],
    ['Warlord', PASSWORD, /reserved/],
    ['Ada', 'short', /at least 8/],
    ['Adalovelace', 'ADALOVELACE', /cannot be the handle/],
  ])
    expect((await guest.account.claim(handle, password)).message).toMatch(cause);
  const rush = ['Bill', 'bill', 'BiII', 'Вíll'].map((handle) =>
    codeOf(guestAt(server).account.claim(handle, PASSWORD)),
  );
  expect((await Promise.all(rush)).sort()).toEqual(['handleTaken', 'handleTaken', 'handleTaken', 'ok']);
});

test('an account is renamed unless the handle looks like another’s, and its old one is free', async () => {
  const server = await testServer();
  const { accounts } = server.store;
  await Promise.all([accountAt(server, 'Ada'), accountAt(server, 'Bob')]);
  const { id } = await accounts.byHandle('ada');
  const renames = [
    await accounts.rename(id, 'B0B'),
    await accounts.rename(id, 'ADA'),
    await accounts.rename(id, 'Eve'),
  ];
  expect(renames).toEqual([false, true, true]);
  await signedInAt(server, 'Eve');
  await accountAt(server, 'Ada');
});

test('an unknown handle is answered as a wrong password is, up to the limit and past it', async () => {
  const server = await testServer({ limits: { guessesPerPlace: 2 } });
  await accountAt(server, 'Ada');
  const browser = browserAt(server);
  const tries = async (handle) => [
    await browser.signIn(handle, 'a'),
    await browser.signIn(handle, 'b'),
    await browser.signIn(handle, 'c'),
  ];
  const known = await tries('Ada');
  expect(known.map(({ code }) => code)).toEqual(['wrongPassword', 'wrongPassword', 'tooManyGuesses']);
  for (const handle of ['Nobody', 'a\0b']) expect(await tries(handle)).toEqual(known);
  await server.pass(known[2].retryMs);
  expect(await codeOf(browser.signIn('Ada'))).toBe('ok');
});

test('signing in keeps the guest’s matches, and none of the guest’s tokens leads to the account', async () => {
  const server = await testServer();
  const desk = await accountAt(server, 'Ada');
  const { match, first } = await conquestAt(server);
  const [atDesk, tablet] = [await tableOf(desk, match), guestAt(server)];
  await tablet.move((await first.client.linkDevice()).secret);
  const { secret } = await first.client.linkDevice();
  const old = [await tokenOf(first.client), await tokenOf(tablet)];

  await first.client.account.signIn('Ada', PASSWORD);
  await atDesk.until(({ view }) => view.place);
  expect((await first.table.order({ type: 'endTurn' })).ok).toBe(true);
  for (const token of old) expect(await knows(server, token)).toBe(false);
  expect(await codeOf(guestAt(server).move(secret))).toBe('unknownLink');
  expect((await desk.account.read()).sessions).toHaveLength(2);
});

test('a guest’s matches can be left behind, and an account’s never come along', async () => {
  const server = await testServer();
  const [ada, bob, guest] = [await accountAt(server, 'Ada'), await accountAt(server, 'Bob'), guestAt(server)];
  for (const client of [bob, guest]) await finishHunt(await huntOf(client));
  await guest.account.signIn('Ada', PASSWORD, { merge: false });
  for (const host of [ada, guestAt(server)])
    expect((await bob.move((await host.linkDevice()).secret)).message).toMatch(/Sign out before/);
  const old = await tokenOf(bob);
  await bob.account.signIn('Ada', PASSWORD);
  expect([await pastOf(ada), await knows(server, old)]).toEqual([0, false]);
  await bob.account.signIn('Bob', PASSWORD);
  expect(await pastOf(bob)).toBe(1);
});

test('an account that can take in no more guests still lets its owner in', async () => {
  const server = await testServer();
  await accountAt(server, 'Ada');
  const { id } = await server.store.accounts.byHandle('Ada');
  const merged = Array.from({ length: 100 }, (_, index) => ({ id: `guest${index}`, into_id: id }));
  await server.store.db.insertInto('merged_guests').values(merged).execute();
  const guest = guestAt(server);
  await finishHunt(await huntOf(guest));
  expect([await codeOf(guest.account.signIn('Ada', PASSWORD)), await pastOf(guest)]).toEqual([
    'tooManyMerged',
    1,
  ]);
  expect(await codeOf(guest.account.signIn('Ada', PASSWORD, { merge: false }))).toBe('ok');
});

test('a guest who claims a handle and signs in to another at once is never both', async () => {
  const server = await testServer();
  await accountAt(server, 'Ada');
  const guest = guestAt(server);
  await finishHunt(await huntOf(guest));
  await Promise.all([
    guest.account.claim('Bob', PASSWORD),
    guestAt(server, await tokenOf(guest)).account.signIn('Ada', PASSWORD),
  ]);
  const [ada, bob] = await Promise.all(
    ['Ada', 'Bob'].map((handle) => server.store.accounts.byHandle(handle)),
  );
  expect(ada.ids).toHaveLength(bob ? 1 : 2);
});

test('a device link to an account makes a session with a new token, which is listed', async () => {
  const server = await testServer();
  const [ada, phone] = [await accountAt(server, 'Ada'), guestAt(server)];
  await finishHunt(await huntOf(phone));
  const old = await tokenOf(phone);
  expect(await phone.move((await ada.linkDevice()).secret)).toMatchObject({ name: 'Ada', account: true });
  await phone.move((await ada.linkDevice()).secret);
  expect([await pastOf(ada), await knows(server, old), (await ada.account.read()).sessions.length]).toEqual([
    1,
    false,
    2,
  ]);
});

test('a cookie that was copied before a claim, a sign-in or a sign-out is worth nothing after it', async () => {
  const server = await testServer();
  const cookies = { lairlands_0ther: 'of-another-server' };
  const browser = browserAt(server, { cookies });
  await browser.ask('guest', {});
  for (const [path, body, account] of [
    ['account', { handle: 'Ada', password: PASSWORD }, true],
    ['account/sign-out', {}, undefined],
    ['account/sign-in', { handle: 'Ada', password: PASSWORD }, true],
  ]) {
    const [copy, { closed }] = [browserAt(server, { cookies: { ...cookies } }), await browser.socket()];
    const { name, token } = await browser.ask(path, body);
    await closed;
    expect([token, await codeOf(copy.ask('lobby'))]).toEqual([undefined, 'unknownGuest']);
    expect(await browser.ask('guest', {})).toEqual({ ok: true, name, account });
    // The other server's, the browser's mark, and the token under its two names.
    expect(Object.keys(cookies)).toHaveLength(4);
  }
});

test('sessions are listed with their devices and times, and one or all others are ended with their sockets', async () => {
  const server = await testServer();
  const began = server.clock.now();
  const ada = await ownerAt(server, 'Ada');
  const iPhone =
    'Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.1 Mobile/15E148 Safari/604.1';
  const program = await signedInAt(server, 'Ada', { headers: { 'user-agent': '<b>x</b>' } });
  await server.pass(MINUTE);
  const phone = await signedInAt(server, 'Ada', { headers: { 'user-agent': iPhone } });
  await server.pass(DAY);
  const { sessions } = await ada.ask('account');
  expect(sessions.map(({ id: _, ...session }) => session)).toEqual([
    { device: 'Firefox on Linux', createdAt: began, seenAt: server.clock.now(), current: true },
    { device: 'Safari on iOS', createdAt: began + MINUTE, seenAt: began + MINUTE, current: false },
    { createdAt: began, seenAt: began, current: false },
  ]);

  const [own, phones, programs] = await Promise.all([ada, phone, program].map((each) => each.socket()));
  await ada.ask('account/sessions/end', { id: sessions[1].id });
  await phones.closed;
  expect([await codeOf(phone.ask('account')), await codeOf(program.ask('account'))]).toEqual([
    'unknownGuest',
    'ok',
  ]);
  const { secret } = await program.ask('guest/link', {});
  await ada.ask('account/sessions/end-others', {});
  await programs.closed;
  expect(await codeOf(program.ask('guest/move', { secret }))).toBe('unknownLink');
  expect([(await ada.ask('account')).sessions.length, own.socket.connected]).toEqual([1, true]);
});

test('a token with no device or times, as the first release kept them, is a session like any other', async () => {
  const server = await testServer();
  const [desk, phone] = [guestAt(server), browserAt(server)];
  await phone.ask('guest/move', { secret: (await desk.linkDevice()).secret });
  await server.store.db
    .updateTable('tokens')
    .set({ device: null, created_at: null, seen_at: null })
    .execute();
  await desk.account.claim('Ada', PASSWORD);
  const other = async () => (await desk.account.read()).sessions[1];
  expect(await other()).toEqual({ id: expect.any(String), current: false });
  expect(await phone.ask('guest', {})).toMatchObject({ name: 'Ada', account: true });
  expect(await other()).toMatchObject({ device: 'Firefox on Linux', seenAt: server.clock.now() });
});

test('one session too many ends the one that has been idle longest', async () => {
  const server = await testServer();
  const oldest = await ownerAt(server, 'Ada');
  await server.pass(1000);
  const { id } = await server.store.accounts.byHandle('Ada');
  const tokens = Array.from({ length: LIMITS.sessions - 1 }, (_, index) => ({
    hash: `${index}`,
    guest_id: id,
    seen_at: server.clock.now(),
  }));
  await server.store.db.insertInto('tokens').values(tokens).execute();
  expect((await (await signedInAt(server, 'Ada')).ask('account')).sessions).toHaveLength(LIMITS.sessions);
  expect(await codeOf(oldest.ask('account'))).toBe('unknownGuest');
});

test('a new password needs the old one, and ends the other sessions, also on a node that hears no news', async () => {
  const [folder, clock] = [tempFolder(), manualClock()];
  const [server, deaf] = [await testServer({ folder, clock }), await testServer({ folder, clock })];
  const [ada, other] = [await ownerAt(server, 'Ada'), await signedInAt(deaf, 'Ada')];
  const { closed } = await other.socket();
  const change = (password) => codeOf(ada.ask('account/password', { password, newPassword: NEW }));
  expect([await change('a wrong one'), await codeOf(other.ask('account'))]).toEqual(['wrongPassword', 'ok']);
  expect([await change(PASSWORD), await codeOf(other.ask('account'))]).toEqual(['ok', 'unknownGuest']);
  await server.pass(1000);
  await closed;
  expect([await codeOf(other.signIn('Ada')), await codeOf(other.signIn('Ada', NEW))]).toEqual([
    'wrongPassword',
    'ok',
  ]);
});

test('a password that was replaced while it was being checked opens no session', async () => {
  const server = await testServer();
  const [ada, { accounts }] = [await ownerAt(server, 'Ada'), server.store];
  const { id } = await accounts.byHandle('Ada');
  const { password } = await accounts.secretsOf(id);
  await ada.ask('account/password', { password: PASSWORD, newPassword: NEW });
  expect(await accounts.signIn(id, password, { hash: 'late', held: [], now: 0 })).toBe('disproved');
});

test('a recovery code works once however it is typed, ends the other sessions, and can be renewed', async () => {
  const server = await testServer();
  const ada = await ownerAt(server, 'Ada');
  const [{ closed }, finder] = [await ada.socket(), guestAt(server)];
  const recover = (code) => finder.account.recover('ada', code, NEW);
  expect((await recover('ABCD-EFGH')).message).toMatch(/has 20 letters and digits, and this has 8/);
  expect((await finder.account.recover('Ada', ada.recoveryCode, 'short')).message).toMatch(/at least 8/);

  const sloppy = `\ufeff ${ada.recoveryCode.toLowerCase().replaceAll('-', ' – ').replaceAll('0', 'o').replaceAll('1', 'l')}\r\n`;
  const { name, recoveryCode: second } = await recover(sloppy);
  await closed;
  expect([name, await codeOf(ada.signIn('Ada')), await codeOf(recover(ada.recoveryCode))]).toEqual([
    'Ada',
    'wrongPassword',
    'wrongCode',
  ]);

  expect(await codeOf(finder.account.renewRecoveryCode(PASSWORD))).toBe('wrongPassword');
  const { recoveryCode: third } = await finder.account.renewRecoveryCode(NEW);
  expect(await codeOf(recover(second))).toBe('wrongCode');
  const rush = [1, 2].map(() => codeOf(guestAt(server).account.recover('Ada', third, NEW)));
  expect((await Promise.all(rush)).sort()).toEqual(['ok', 'wrongCode']);
});

test('the operator’s reset ends every session, and leaves only the code that it prints', async () => {
  const server = await testServer();
  const ada = await ownerAt(server, 'Ada');
  const { closed } = await ada.socket();
  await expect(resetPassword(server.store, 'Nobody', 0)).rejects.toThrow('No account has that handle');
  const [code] = (await resetPassword(server.store, '@ADA', server.clock.now())).match(/(\w{4}-){4}\w{4}/);
  await server.pass(1000);
  await closed;
  const recover = (code) => codeOf(ada.ask('account/recover', { handle: 'Ada', code, newPassword: NEW }));
  for (const password of [PASSWORD, ''])
    expect(await codeOf(ada.signIn('Ada', password))).toBe('wrongPassword');
  expect([await recover(ada.recoveryCode), await recover(code), await recover(code)]).toEqual([
    'wrongCode',
    'ok',
    'wrongCode',
  ]);
});

test('strangers’ guesses are stopped from all addresses, and never keep out a place that the owner has used', async () => {
  const limits = { guessesPerPlace: 2, guessesPerHandle: 4, spareGuesses: 0 };
  const server = await testServer({ proxy: BEHIND_PROXY, limits });
  const [HOME, SCHOOL] = ['10.0.0.1', '10.0.0.2'];
  const laptop = await ownerAt(server, 'Ada', { address: HOME });
  await laptop.ask('account/sign-out', {});
  const from = (address, password, cookies) =>
    codeOf(browserAt(server, { address, cookies }).signIn('ADA', password));

  const rush = await Promise.all([1, 2, 3, 4, 5].map(() => from(SCHOOL, 'wrong')));
  expect(rush.filter((code) => code === 'wrongPassword')).toHaveLength(2);
  expect([await from('10.0.1.1', 'wrong'), await from('10.0.1.2', 'wrong')]).toEqual([
    'wrongPassword',
    'wrongPassword',
  ]);
  const bobs = (await ownerAt(server, 'Bob', { address: '10.0.1.3' })).cookies;
  expect([await from('10.0.1.3'), await from('10.0.1.3', PASSWORD, bobs)]).toEqual([
    'tooManyGuesses',
    'tooManyGuesses',
  ]);

  for (let count = 0; count < 3; count++)
    expect([await from(HOME), await from(SCHOOL, PASSWORD, laptop.cookies)]).toEqual(['ok', 'ok']);
  const recovery = { handle: 'Ada', code: laptop.recoveryCode, newPassword: NEW };
  expect(await codeOf(browserAt(server, { address: '10.0.1.3' }).ask('account/recover', recovery))).toBe(
    'ok',
  );
});

test('strangers who have used up a handle’s guesses get few more, and the owner still comes in from a new place', async () => {
  const server = await testServer({ proxy: BEHIND_PROXY, limits: { guessesPerHandle: 2 } });
  await ownerAt(server, 'Ada');
  const from = (address, password) => codeOf(browserAt(server, { address }).signIn('Ada', password));
  for (const address of ['10.0.1.1', '10.0.1.2']) await from(address, 'wrong');

  const codes = [];
  for (const household of [1, 2, 3]) codes.push(await from(`2001:db8:1:${household}::1`, 'wrong'));
  expect(codes).toEqual(['wrongPassword', 'wrongPassword', 'tooManyGuesses']);
  expect(await from('2001:db8:2::1')).toBe('ok');
  expect([await from('10.0.2.1', 'a slip'), await from('10.0.2.1')]).toEqual(['wrongPassword', 'ok']);
});

test('nobody shuts out the recovery code, not even from the owner’s own address', async () => {
  const server = await testServer({ limits: { guessesPerPlace: 1, guessesPerAddress: 1 } });
  const { recoveryCode } = await ownerAt(server, 'Ada');
  const recover = (code) =>
    codeOf(browserAt(server).ask('account/recover', { handle: 'Ada', code, newPassword: NEW }));
  await browserAt(server).signIn('Ada', 'wrong');
  expect(await codeOf(browserAt(server).signIn('Ada'))).toBe('tooManyGuesses');
  for (const sign of '01') expect(await recover(sign.repeat(20))).toBe('wrongCode');
  expect(await recover(recoveryCode)).toBe('ok');
});

test('a new name that crosses a claim does not replace the handle', async () => {
  const server = await testServer();
  const ada = guestAt(server);
  const { guests } = server.store;
  const rename = guests.rename.bind(guests);
  guests.rename = (guest) => ada.account.claim('Ada', PASSWORD).then(() => rename(guest));
  expect(await codeOf(ada.rename('Moderator'))).toBe('hasAccount');
  expect((await ada.account.read()).handle).toBe('Ada');
});

test('guesses are also limited over many handles, from a known browser and from a session', async () => {
  const server = await testServer({ limits: { guessesPerPlace: 1, guessesPerAddress: 2 } });
  const [ada, stranger] = [await ownerAt(server, 'Ada'), browserAt(server)];
  const twice = async (guess) => [await codeOf(guess()), await codeOf(guess())];
  await stranger.signIn('One');
  const handles = ['Two', 'Three'];
  expect(await twice(() => stranger.signIn(handles.shift()))).toEqual(['wrongPassword', 'tooManyGuesses']);
  for (const guess of [
    () => ada.signIn('Ada', 'wrong'),
    () => ada.ask('account/recovery-code', { password: 'wrong' }),
  ])
    expect(await twice(guess)).toEqual(['wrongPassword', 'tooManyGuesses']);
});

test('a stranger, a guest and another account can do nothing to an account', async () => {
  const server = await testServer();
  const [ada, bob] = [await ownerAt(server, 'Ada'), await ownerAt(server, 'Bob')];
  const [stranger, guest] = [browserAt(server), browserAt(server)];
  await guest.ask('guest', {});
  const before = await ada.ask('account');
  const body = { handle: 'Ada', id: before.sessions[0].id, password: PASSWORD, newPassword: NEW };
  expect(await codeOf(stranger.ask('account', body))).toBe('unknownGuest');
  const paths = [
    'sessions/end',
    'sessions/end-others',
    'recovery-code',
    'password',
    'passkeys',
    'passkeys/challenge',
    'passkeys/remove',
    'sign-out',
  ];
  for (const asked of [['account'], ...paths.map((path) => [`account/${path}`, body])])
    expect([await codeOf(stranger.ask(...asked)), await codeOf(guest.ask(...asked))]).toEqual([
      'unknownGuest',
      'needsAccount',
    ]);

  expect(await codeOf(bob.ask('account/sessions/end', body))).toBe('unknownSession');
  expect(await codeOf(bob.ask('account/recover', { ...body, code: bob.recoveryCode }))).toBe('wrongCode');
  for (const path of paths) await bob.ask(`account/${path}`, body);
  const elsewhere = browserAt(server, { cookies: ada.cookies, headers: { origin: 'https://other.example' } });
  expect(await codeOf(elsewhere.ask('account/sign-out', {}))).toBe('wrongOrigin');
  expect(await ada.ask('account')).toEqual(before);
  await signedInAt(server, 'Ada');
});
