import { MINUTE } from '@lairlands/core';
import { LIMITS } from '@lairlands/protocol';
import { expect, test } from 'vitest';
import { resetPassword } from '../src/command/resetPassword.ts';
import { authenticator } from './authenticator.ts';
import { BEHIND_PROXY, browserAt, ownerAt, signedInAt } from './browserAt.ts';
import { manualClock, PASSWORD, tempFolder, testServer } from './testServer.ts';

const [ORIGIN, OTHER_ORIGIN] = BEHIND_PROXY.origins;
const ON_SITE = { headers: { origin: ORIGIN } };

const toAdd = (browser, password = PASSWORD) => browser.ask('account/passkeys/challenge', { password });
const toSignIn = async (browser) => (await browser.ask('account/sign-in/challenge', {})).options;
const add = (browser, credential, node) => browser.ask('account/passkeys', { credential }, node);
const show = (browser, credential, node) => browser.ask('account/sign-in/passkey', { credential }, node);

async function withPasskey(parts) {
  const server = await testServer({ proxy: BEHIND_PROXY, ...parts });
  const [ada, key] = [await ownerAt(server, 'Ada', ON_SITE), authenticator(ORIGIN)];
  expect(await add(ada, key.create((await toAdd(ada)).options))).toEqual({ ok: true });
  return { server, ada, key, visitor: browserAt(server, { ...ON_SITE, address: '10.9.9.9' }) };
}

test('a passkey signs in with no handle, though guessing has shut the password, until it is removed', async () => {
  const { server, ada, key, visitor } = await withPasskey({
    limits: { guessesPerHandle: 0, spareGuesses: 0 },
  });
  expect((await visitor.signIn('Ada')).code).toBe('tooManyGuesses');
  expect(await show(visitor, key.get(await toSignIn(visitor)))).toEqual({
    ok: true,
    name: 'Ada',
    account: true,
  });
  const now = server.clock.now();
  expect((await visitor.ask('account')).passkeys).toEqual([
    { id: key.id, device: 'Firefox on Linux', createdAt: now, usedAt: now },
  ]);

  const bob = await ownerAt(server, 'Bob', ON_SITE);
  expect((await add(bob, key.create((await toAdd(bob)).options))).code).toBe('badPasskey');
  expect((await bob.ask('account/passkeys/remove', { id: key.id })).code).toBe('unknownPasskey');
  expect(await ada.ask('account/passkeys/remove', { id: key.id })).toEqual({ ok: true });
  expect((await show(visitor, key.get(await toSignIn(visitor)))).code).toBe('unknownPasskey');
});

test('a challenge is answered on any node, once, and within five minutes', async () => {
  const [folder, clock] = [tempFolder(), manualClock()];
  const { server, key, visitor } = await withPasskey({ folder, clock });
  const other = await testServer({ folder, clock, proxy: BEHIND_PROXY });
  const options = await toSignIn(visitor);
  expect((await show(visitor, key.get(options), other)).ok).toBe(true);
  expect((await show(visitor, key.get(options))).code).toBe('badPasskey');
  const late = await toSignIn(visitor);
  await server.pass(5 * MINUTE);
  expect((await show(visitor, key.get(late))).code).toBe('badPasskey');
});

test('a wrong answer to a challenge signs nobody in', async () => {
  const { server, key, visitor } = await withPasskey();
  await show(browserAt(server, ON_SITE), key.get(await toSignIn(visitor), { count: 5 }));
  for (const answer of [
    (options) => key.get(options, { count: 9, origin: OTHER_ORIGIN }),
    (options) => key.get(options, { count: 9, verified: false }),
    (options) => key.get(options, { count: 5 }),
    (options) => key.get({ ...options, challenge: 'made-up' }, { count: 9 }),
    (options) => ({ ...authenticator(ORIGIN).get(options, { count: 9 }), id: key.id, rawId: key.id }),
    (options) => ({
      ...key.get(options),
      response: { clientDataJSON: 'x', authenticatorData: 'x', signature: 'x' },
    }),
  ])
    expect((await show(visitor, answer(await toSignIn(visitor)))).code).toBe('badPasskey');
  const elsewhere = browserAt(server, { headers: { origin: OTHER_ORIGIN } });
  expect(
    (await show(elsewhere, key.get(await toSignIn(elsewhere), { count: 9, origin: OTHER_ORIGIN }))).code,
  ).toBe('unknownPasskey');
  expect([visitor.cookies, elsewhere.cookies]).toEqual([{}, {}]);
});

test('adding one takes the password, the session that gave it, a fit origin, and room', async () => {
  const { server, ada, key } = await withPasskey();
  const fresh = () => authenticator(ORIGIN);
  expect((await toAdd(ada, 'a wrong one')).code).toBe('wrongPassword');
  const { options } = await toAdd(ada);
  expect(options).toMatchObject({ rp: { id: 'play.example' }, excludeCredentials: [{ id: key.id }] });
  expect(Buffer.from(options.user.id, 'base64url').toString()).not.toContain(
    (await server.store.accounts.byHandle('Ada')).id,
  );
  expect((await add(await signedInAt(server, 'Ada', ON_SITE), fresh().create(options))).code).toBe(
    'badPasskey',
  );
  expect((await add(ada, fresh().create({ ...options, ...(await toSignIn(ada)) }))).code).toBe('badPasskey');
  expect((await add(ada, fresh().create(options, { verified: false }))).code).toBe('badPasskey');
  expect(
    (await toAdd(browserAt(server, { cookies: ada.cookies, headers: { origin: server.url } }))).code,
  ).toBe('noPasskeys');

  const spare = await toAdd(ada);
  for (let count = 1; count < LIMITS.passkeys; count++)
    await add(ada, fresh().create((await toAdd(ada)).options));
  expect([(await toAdd(ada)).code, (await add(ada, fresh().create(spare.options))).code]).toEqual([
    'tooManyPasskeys',
    'tooManyPasskeys',
  ]);
});

test('the operator’s reset removes passkeys, and an address gets only so many challenges', async () => {
  const { server, key, visitor } = await withPasskey({ limits: { passkeyChallengesPerAddress: 1 } });
  await resetPassword(server.store, 'Ada', server.clock.now());
  expect((await show(visitor, key.get(await toSignIn(visitor)))).code).toBe('unknownPasskey');
  expect((await visitor.ask('account/sign-in/challenge', {})).code).toBe('tooFast');
});
