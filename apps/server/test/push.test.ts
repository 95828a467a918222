import { expect, test } from 'vitest';
import { Sanctions } from '../src/guards/Sanctions.ts';
import { hashOf } from '../src/guests/credentials.ts';
import { PUSHES, Pusher } from '../src/notices/Pusher.ts';
import { PushSubscriptions } from '../src/notices/PushSubscriptions.ts';
import { isPushService } from '../src/notices/pushServices.ts';
import { InFlight } from '../src/platform/InFlight.ts';
import { browserAt } from './browserAt.ts';
import { DUELLIST, playPlainly } from './duelling.ts';
import { moderatorAt } from './moderating.ts';
import { browserKeys, claimsIn, pushService } from './pushService.ts';
import { accountAt, conquestAt, fresh, guestAt, PASSWORD, post, tableOf, testServer } from './testServer.ts';

const DUEL = { mode: 'duel', rules: 2, listed: true };
const LISTED = ['https://push.school.example:8443'];

const ALLOWED = [
  'https://fcm.googleapis.com/fcm/send/abc',
  'https://FCM.googleapis.com:443/wp/abc',
  'https://updates.push.services.mozilla.com/wpush/v2/abc',
  'https://web.push.apple.com/abc',
  'https://wns2-par02p.notify.windows.com/w/?token=abc',
  'https://push.school.example:8443/abc',
];

const REFUSED = [
  '',
  'fcm.googleapis.com/abc',
  'http://fcm.googleapis.com/abc',
  'https://fcm.googleapis.com:8443/abc',
  'https://user:secret@fcm.googleapis.com/abc',
  'https://fcm.googleapis.com@other.example/abc',
  'https://fcm.googleapis.com.other.example/abc',
  'https://other.example\\@fcm.googleapis.com/abc',
  'https://other.example/fcm.googleapis.com',
  'https://other.example#.push.apple.com',
  'https://sub.fcm.googleapis.com/abc',
  'https://notpush.apple.com/abc',
  'https://.push.apple.com/abc',
  'https://localhost/abc',
  'https://127.0.0.1/abc',
  'https://[::1]/abc',
  'https://192.0.2.1/abc',
  'https://push.school.example/abc',
  'https://user@push.school.example:8443/abc',
  'blob:https://push.school.example:8443/abc',
  'file:///abc',
];

async function serverWithService(parts) {
  const service = await pushService();
  const push = { services: [service.origin], contact: 'mailto:keeper@example.org' };
  const server = await testServer({ push, ...parts });
  const subscribed = async (client, status) => {
    const device = service.newDevice(status);
    expect(await client.push.subscribe(device.target)).toEqual({ ok: true });
    return device;
  };
  return { server, service, subscribed };
}

/** Another session of the same guest. */
async function otherDevice(server, client) {
  const other = guestAt(server);
  await other.move((await client.linkDevice()).secret);
  return other;
}

const matchesTold = (device) => expect.poll(() => device.messages.map(({ match }) => match));

test('only the browsers’ push services and the operator’s pass the guard', () => {
  expect(ALLOWED.filter((endpoint) => !isPushService(endpoint, LISTED))).toEqual([]);
  expect(REFUSED.filter((endpoint) => isPushService(endpoint, LISTED))).toEqual([]);
});

// Nothing happens to this guest, so nothing is ever sent to these addresses.
test('the route applies the guard, checks the keys, and keeps each session to its own', async () => {
  const server = await testServer({ push: { services: LISTED } });
  const [guest, other] = [guestAt(server), await accountAt(server, 'Eve')];
  const { keys } = browserKeys();
  for (const endpoint of REFUSED)
    expect(await guest.push.subscribe({ endpoint, keys })).toMatchObject({ code: 'unknownPushService' });
  const [endpoint] = ALLOWED;
  for (const bad of [{ p256dh: 'B'.repeat(87) }, { p256dh: 'short' }, { auth: 'short' }])
    expect((await guest.push.subscribe({ endpoint, keys: { ...keys, ...bad } })).message).toMatch(/keys\./);
  expect(await guest.push.read()).not.toHaveProperty('endpoint');
  for (const each of ALLOWED.toReversed())
    expect(await guest.push.subscribe({ endpoint: each, keys })).toEqual({ ok: true });

  for (const path of ['push/subscribe', 'push/unsubscribe'])
    expect((await post(server, path, { endpoint, keys })).status).toBe(401);
  expect((await fetch(`${server.url}/api/push`)).status).toBe(401);
  for (const client of [other, await otherDevice(server, guest)]) {
    expect(await client.push.read()).not.toHaveProperty('endpoint');
    await client.push.unsubscribe();
  }
  expect(await guest.push.read()).toMatchObject({ endpoint });
  await guest.push.unsubscribe();
  expect(await guest.push.read()).not.toHaveProperty('endpoint');
});

test('a challenge is pushed encrypted, and signed with the key that all nodes share', async () => {
  const { server, service, subscribed } = await serverWithService();
  const otherNode = await testServer({ folder: server.folder, clock: server.clock });
  const { key } = await guestAt(otherNode).push.read();
  const [ada, bob] = [await accountAt(server, 'Ada'), await accountAt(server, 'Bob')];
  const device = await subscribed(bob);
  const { match } = await ada.challenges.send('Bob', DUEL);
  await expect
    .poll(() => device.messages)
    .toEqual([{ match, title: 'A challenge', body: 'Ada challenges you to a Duel.' }]);
  const [{ authorization, ...headers }] = device.headers;
  expect(headers).toMatchObject({ 'content-encoding': 'aes128gcm', ttl: '86400' });
  expect(claimsIn(authorization, key)).toMatchObject({
    aud: service.origin,
    sub: 'mailto:keeper@example.org',
  });
  expect(claimsIn(authorization, browserKeys().keys.p256dh)).toBeUndefined();
});

test('a guest is pushed a turn once, and only when away from a table with another person', async () => {
  const { server, subscribed } = await serverWithService();
  const { match, first, second } = await conquestAt(server, { fog: true, clock: 0 });
  const device = await subscribed(second.client);
  const endTurn = async ({ table }) => {
    await fresh(table);
    expect(await table.order({ type: 'endTurn' })).toMatchObject({ ok: true });
  };
  for (const player of [first, second]) await endTurn(player);

  // Its next turn comes while they are away, but from a bot.
  const solo = await tableOf(
    second.client,
    (await second.client.createMatch({ ...DUEL, bots: ['squire'] })).match,
  );
  await solo.pick(DUELLIST);
  while (!(await fresh(solo)).view.place) await server.pass(1000);
  while ((await fresh(solo)).view.place) await playPlainly(solo);
  solo.leave();
  const soloRow = async () => (await second.client.lobby()).mine.rows.find(({ bots }) => bots.length > 0);
  while (!(await soloRow()).yourTurn) await server.pass(1000);

  second.table.leave();
  await first.table.until(({ away }) => Object.keys(away).length > 0);
  await endTurn(first);
  await first.table.send({ type: 'offerDraw' });
  await matchesTold(device).toEqual([match]);
  const { name } = await first.client.greet();
  expect(device.messages[0]).toEqual({
    match,
    title: 'Your turn',
    body: `${name} is waiting in your Conquest.`,
  });

  const invite = await second.client.createMatch(DUEL);
  await (await tableOf(first.client, invite.match)).join();
  await matchesTold(device).toEqual([match, invite.match]);
});

test('a browser keeps its subscription through a claim and a sign-in, and not through a sign-out', async () => {
  const server = await testServer();
  await accountAt(server, 'Bob');
  const browser = browserAt(server);
  const [endpoint] = ALLOWED;
  await browser.ask('guest', {});
  await browser.ask('push/subscribe', { endpoint, keys: browserKeys().keys });
  const kept = [];
  for (const [path, handle] of [['account', 'Ada'], ['account/sign-in', 'Bob'], ['account/sign-out']]) {
    expect(await browser.ask(path, { handle, password: PASSWORD })).toMatchObject({ ok: true });
    kept.push((await browser.ask('push')).endpoint);
  }
  expect(kept).toEqual([endpoint, endpoint, undefined]);
});

test('a subscription ends with its session, and on a 404 or 410, and no redirect is followed', async () => {
  const { server, service, subscribed } = await serverWithService();
  const [ada, bob] = [await accountAt(server, 'Ada'), await accountAt(server, 'Bob')];
  const ended = await otherDevice(server, bob);
  const endedDevice = await subscribed(ended);
  const hash = hashOf((await ended.greet()).token);
  await server.store.db.deleteFrom('tokens').where('hash', '=', hash).execute();
  const moved = await subscribed(bob, 307);
  for (const status of [404, 410]) await subscribed(await otherDevice(server, bob), status);

  await ada.challenges.send('Bob', DUEL);
  const kept = () => server.store.db.selectFrom('push_subscriptions').select('endpoint').execute();
  await expect.poll(kept).toEqual([{ endpoint: moved.target.endpoint }]);
  await expect.poll(() => server.faults.map(String)).toEqual([expect.stringMatching(/answered 307$/)]);
  server.faults.length = 0;
  expect(endedDevice.messages).toEqual([]);
  expect(service.paths.toSorted()).toEqual(['/device/1', '/device/2', '/device/3']);
});

test('a service that the operator has struck off is sent nothing', async () => {
  const { server, service, subscribed } = await serverWithService();
  const bob = await accountAt(server, 'Bob');
  const allowed = await pushService();
  const { folder, clock } = server;
  const next = await testServer({ folder, clock, push: { services: [allowed.origin] } });
  const device = allowed.newDevice();
  await (await otherDevice(next, bob)).push.subscribe(device.target);
  // The newer subscription would be the first to be sent to.
  await clock.advance(1);
  await subscribed(bob);
  const { match } = await (await accountAt(next, 'Ada')).challenges.send('Bob', DUEL);
  await matchesTold(device).toEqual([match]);
  expect(service.paths).toEqual([]);
});

test('a service that hangs holds only so many pushes, until they time out', async () => {
  const { server, service, subscribed } = await serverWithService();
  const device = await subscribed(await accountAt(server, 'Bob'), 'hang');
  const { store, clock } = server;
  const { id } = await store.accounts.byHandle('Bob');
  const [faults, inFlight] = [[], new InFlight()];
  const subscriptions = new PushSubscriptions(store.push, clock, [service.origin]);
  const sanctions = new Sanctions(store, clock);
  const pusher = new Pusher({
    subscriptions,
    sanctions,
    clock,
    inFlight,
    report: (fault) => faults.push(fault),
  });
  const round = { type: 'round', mode: 'duel', rival: 'Ada', tournament: 'T', title: 'Club night', round: 2 };
  for (let match = 0; match < PUSHES.atOnce + 3; match++) pusher.push(id, { ...round, match: `${match}` });
  await expect.poll(() => device.messages).toHaveLength(PUSHES.atOnce);
  expect(device.messages[0]).toMatchObject({ title: 'Round 2 of Club night' });
  await clock.advance(PUSHES.timeoutMs);
  await expect.poll(() => device.messages).toHaveLength(PUSHES.atOnce + 3);
  pusher.stop();
  await inFlight.finish();
  expect(faults).toHaveLength(PUSHES.atOnce);
});

test('a banned account is pushed nothing', async () => {
  const { server, subscribed } = await serverWithService();
  const [ada, bob] = [await accountAt(server, 'Ada'), await accountAt(server, 'Bob')];
  const devices = [await subscribed(ada), await subscribed(bob)];
  const warden = await moderatorAt(server);
  await warden.moderation.act({ type: 'ban', whom: { handle: 'Ada' }, reason: 'Spam' });
  await warden.challenges.send('Ada', DUEL);
  const { match } = await warden.challenges.send('Bob', DUEL);
  await matchesTold(devices[1]).toEqual([match]);
  expect(devices[0].messages).toEqual([]);
});
