import { expect, test } from 'vitest';
import {
  conquestAt,
  finishHunt,
  fresh,
  guestAt,
  huntOf,
  post,
  socketOf,
  tableOf,
  testServer,
} from './testServer.ts';

const played = ({ tallies }) => tallies.reduce((sum, { won, lost }) => sum + won + lost, 0);

test('a link that is followed in the middle of a match brings both guests’ seats and records together', async () => {
  const server = await testServer();
  const desk = await conquestAt(server);
  const phone = await conquestAt(server);
  for (const { first } of [desk, phone]) await finishHunt(await huntOf(first.client));
  const { name } = await desk.first.client.greet();
  await phone.first.client.move((await desk.first.client.linkDevice()).secret);

  for (const { first } of [desk, phone]) {
    const { mine } = await first.client.lobby();
    expect(mine.rows.map(({ match, yourTurn }) => [match, yourTurn]).sort()).toEqual(
      [desk, phone].map(({ match }) => [match, true]).sort(),
    );
    expect([played(await first.client.record()), (await first.client.pastMatches()).rows.length]).toEqual([
      2, 2,
    ]);
  }
  expect((await phone.first.table.order({ type: 'endTurn' })).ok).toBe(true);
  const atDesk = await tableOf(desk.first.client, phone.match);
  await atDesk.say('Moved to my desk');
  expect((await fresh(phone.second.table)).chat).toMatchObject([
    { room: 'players', seat: atDesk.state.viewer },
  ]);

  await atDesk.send({ type: 'resign' });
  expect(played(await desk.first.client.record())).toBe(3);
  await Promise.all([atDesk, phone.second.table].map((table) => table.send({ type: 'offerRematch' })));
  const { next } = (await atDesk.until(({ view }) => view.next)).view;
  const { viewer, view } = (await tableOf(desk.first.client, next)).state;
  expect(view.players[viewer].name).toBe(name);
});

test('the other connections of the guest who followed a link follow too, also through a second link', async () => {
  const server = await testServer();
  const { match, first } = await conquestAt(server);
  const [phone, tablet] = [guestAt(server), guestAt(server)];
  const otherTab = guestAt(server, (await phone.greet()).token);
  const table = await tableOf(otherTab, match);
  await phone.move((await first.client.linkDevice()).secret);
  await table.until(({ view }) => view.place);
  expect((await otherTab.greet()).name).toBe((await first.client.greet()).name);

  await phone.move((await tablet.linkDevice()).secret);
  expect((await tablet.lobby()).mine.rows).toMatchObject([{ match }]);
  expect((await table.order({ type: 'endTurn' })).ok).toBe(true);
});

test('a refused link, or one’s own, changes nothing', async () => {
  const server = await testServer();
  const { match, first } = await conquestAt(server);
  const { name } = await first.client.greet();
  expect((await first.client.move('made-up')).code).toBe('unknownLink');
  expect((await first.client.move((await first.client.linkDevice()).secret)).name).toBe(name);
  expect((await first.client.lobby()).mine.rows).toMatchObject([{ match }]);
});

/** A browser's cookies for one host, which are sent to all its ports. */
function cookieJar(cookies = {}) {
  return async (server) => {
    const cookie = Object.entries(cookies)
      .map((pair) => pair.join('='))
      .join('; ');
    const response = await post(server, 'guest', {}, { cookie });
    for (const line of response.headers.getSetCookie())
      Object.assign(cookies, Object.fromEntries([line.split(';')[0].split('=')]));
    return (await server.store.db.selectFrom('guests').select('id').execute()).length;
  };
}

test('two servers on one host each keep their guest, and the cookie of the first release still works', async () => {
  const [one, other] = [await testServer(), await testServer()];
  const cookies = { lairlands_guest: (await guestAt(one).greet()).token };
  const guestsAfterVisit = cookieJar(cookies);
  for (const server of [other, one, other, one]) expect(await guestsAfterVisit(server)).toBe(1);

  cookies.lairlands_guest = 'taken by an older server';
  for (const server of [other, one]) expect(await guestsAfterVisit(server)).toBe(1);
  expect(Object.keys(cookies)).toHaveLength(3);
});

test('a guest who seeks takes over the place of one who was merged into them', async () => {
  const server = await testServer();
  const [desk, phone] = [guestAt(server), guestAt(server)];
  await huntOf(phone);
  await phone.move((await desk.linkDevice()).secret);
  const { id } = await server.store.db.selectFrom('merged_guests').select('id').executeTakeFirstOrThrow();
  const [wanted, now] = [{ mode: 'duel', rules: 1 }, server.clock.now()];
  await server.store.seekers.wait(wanted, { id, name: 'Phone', match: 'ABCD2345' }, [id], now, now + 4000);

  const { ask } = await socketOf(server, desk);
  expect(await ask('seek', { mode: 'duel' })).toEqual({ ok: true });
  const paired = await new Promise((resolve) => guestAt(server).seek('duel', resolve));
  expect((await desk.lobby()).mine.rows).toContainEqual(expect.objectContaining({ match: paired.match }));
});
