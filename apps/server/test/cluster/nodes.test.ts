import { think } from '@lairlands/bots';
import { commitmentTo, DAY, SECOND, WAITS } from '@lairlands/core';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { redis } from '../../../bench/src/rig/redis.ts';
import { PROBE_TIMEOUT_MS } from '../../src/cluster/LivenessProbe.ts';
import { RedisRelay } from '../../src/cluster/RedisRelay.ts';
import { TAKEOVER_MS } from '../../src/matches/dueAt.ts';
import { openPostgres } from '../../src/store/index.ts';
import { MIGRATIONS } from '../../src/store/migrate.ts';
import { browserAt, ownerAt, signedInAt } from '../browserAt.ts';
import { dailyOf, giveUpAfter, seeds } from '../delving.ts';
import {
  accountAt,
  fresh,
  guestAt,
  invite,
  manualClock,
  PICK,
  post,
  rawSocket,
  socketOf,
  tableOf,
  tempFolder,
  testServer,
} from '../testServer.ts';
import { databaseFor } from '../testStore.ts';

/** Three nodes on one database, one Redis and one clock. */
async function cluster(parts = {}) {
  const [folder, clock] = [tempFolder(), manualClock()];
  const { program, url } = await redis(folder);
  onTestFinished(() => program.stop());
  const nodes = [];
  for (let count = 0; count < 3; count++) {
    const relay = await RedisRelay.open(url, () => {});
    onTestFinished(() => relay.close());
    nodes.push({ ...(await testServer({ folder, clock, relay, ...parts })), relay });
  }
  // Each node marks itself alive at its beat, which is after another may have looked.
  const pass = async (ms) => {
    await nodes[0].store.db
      .updateTable('nodes')
      .set({ alive_at: clock.now() + ms })
      .execute();
    await nodes[0].pass(ms);
  };
  return { nodes, pass, redis: program };
}

/** A Conquest whose two players and spectator are on a node each. */
async function spread(nodes, settings) {
  const { host, match } = await invite(nodes[0], settings);
  const guests = [host, guestAt(nodes[1]), guestAt(nodes[2])];
  const [blue, red, spectator] = await Promise.all(guests.map((guest) => tableOf(guest, match)));
  await red.join();
  await Promise.all([blue, red].map((table) => table.pick(PICK)));
  await Promise.all([blue, red].map((table) => table.until(({ view }) => view.game)));
  const [first, second] = blue.state.view.place ? [blue, red] : [red, blue];
  return { match, guests, blue, red, spectator, first, second };
}

test('nodes that start together migrate once', async () => {
  const url = await databaseFor(tempFolder());
  const stores = await Promise.all(Array.from({ length: 6 }, () => openPostgres(url, () => {})));
  const done = await stores[0].db.selectFrom('kysely_migration').select('name').execute();
  expect(done.map(({ name }) => name)).toEqual(Object.keys(MIGRATIONS));
  await Promise.all(stores.map((store) => store.close()));
});

test('a write that follows a frozen PostgreSQL’s thaw is really committed', async () => {
  const url = await databaseFor(tempFolder());
  const [store, witness] = [await openPostgres(url, () => {}, 2000), await openPostgres(url, () => {})];
  const [{ pid }] = (await sql`select pg_backend_pid() as pid`.execute(store.db)).rows;
  process.kill(pid, 'SIGSTOP');
  const added = store.guests
    .add({ id: 'ann', name: 'Ann' }, 'hash', 0)
    .finally(() => process.kill(pid, 'SIGCONT'));
  await expect(added).rejects.toThrow('timeout');
  await store.beat(7, 3000);
  expect(await witness.lastBeat()).toBe(7);
  await Promise.all([store.close(), witness.close()]);
});

test('moves, chat, presence, the lobby and a rematch cross nodes with no beat of the clock', async () => {
  const { nodes } = await cluster();
  const { match, guests, blue, red, spectator, first, second } = await spread(nodes);
  await first.order({ type: 'endTurn' });
  await second.until(({ view }) => view.place);
  await blue.say('hello');
  await red.until(({ chat, watching }) => chat.length === 1 && watching === 1);
  expect((await guestAt(nodes[2]).lobby()).live.rows).toMatchObject([{ match, watching: 1 }]);

  await blue.send({ type: 'resign' });
  await Promise.all([blue, red].map((table) => table.send({ type: 'offerRematch' })));
  const { next } = (await spectator.until(({ view }) => view.next)).view;
  expect((await guests[1].lobby()).mine.rows).toMatchObject([{ match: next }]);
  guests[1].close();
  await blue.until(({ away }) => 1 in away);
});

test('a step reaches the other nodes with no read of the log, and one that was lost is read from it', async () => {
  const { nodes } = await cluster();
  const { first, second, spectator } = await spread(nodes);
  await spectator.until(({ view }) => view.game);
  const reads = vi.spyOn(nodes[2].store.log, 'pagesAfter');
  const turn = (number) => spectator.until(({ view }) => view.game.round === number);
  const endRound = async () => {
    for (const table of [first, second]) {
      await table.until(({ view }) => view.place);
      await table.order({ type: 'endTurn' });
    }
  };
  await endRound();
  await turn(2);
  expect(reads).not.toHaveBeenCalled();

  await first.until(({ view }) => view.place);
  vi.spyOn(nodes[first.state.viewer].relay, 'tell').mockImplementationOnce(() => {});
  await first.order({ type: 'endTurn' });
  await second.sync();
  await second.order({ type: 'endTurn' });
  await turn(3);
  expect(reads).toHaveBeenCalledOnce();
});

test('a command sent to all nodes at once has one effect and one answer', async () => {
  const { nodes } = await cluster();
  const { match, guests, first, spectator } = await spread(nodes);
  const sockets = await Promise.all(nodes.map((node) => socketOf(node, guests[first.state.viewer])));
  const message = {
    match,
    id: 'once',
    command: { type: 'order', order: { type: 'endTurn' }, place: first.state.view.place },
  };
  expect(await Promise.all(sockets.map(({ ask }) => ask('command', message)))).toEqual(
    Array(3).fill({ ok: true, seat: first.state.viewer }),
  );
  expect((await fresh(spectator)).chronicle.filter(({ type }) => type === 'turnBegan')).toHaveLength(2);
});

test('a deadline that every node sees takes effect once', async () => {
  const { nodes, pass } = await cluster();
  const { spectator } = await spread(nodes);
  await pass(120 * SECOND);
  await pass(SECOND);
  expect((await fresh(spectator)).chronicle.filter(({ type }) => type === 'timedOut')).toHaveLength(1);
});

test('a player on another node cannot be claimed against until they have left it', async () => {
  const { nodes, pass } = await cluster();
  const { guests, blue } = await spread(nodes, { clock: 300 });
  await blue.until(({ away }) => !(1 in away));
  await pass(WAITS.absence);
  expect((await blue.send({ type: 'claim' })).code).toBe('notAwayLongEnough');
  guests[1].close();
  await blue.until(({ away }) => 1 in away);
  await pass(WAITS.absence);
  expect((await blue.send({ type: 'claim' })).ok).toBe(true);
});

test('eighteen guests who seek on three nodes at once get nine matches', async () => {
  const { nodes } = await cluster();
  const answers = await Promise.all(
    Array.from(
      { length: 18 },
      (_, index) => new Promise((resolve) => guestAt(nodes[index % 3]).seek('duel', resolve)),
    ),
  );
  expect([
    new Set(answers.map(({ match }) => match)).size,
    new Set(answers.map(({ match, seat }) => match + seat)).size,
  ]).toEqual([9, 18]);
});

test('a bot thinks on one node, and another takes it over when that one stops', async () => {
  const thinking = vi.fn(async (question) => think(question));
  const { nodes, pass } = await cluster({ think: thinking });
  const guest = guestAt(nodes[0]);
  const { match } = await guest.createMatch({ mode: 'conquest', bots: ['knight'] });
  const [table, ...watchers] = await Promise.all(
    [guest, guestAt(nodes[1]), guestAt(nodes[2])].map((each) => tableOf(each, match)),
  );
  await table.pick(PICK);
  await table.until(({ view }) => view.game);
  if (table.state.view.place) await table.order({ type: 'endTurn' });
  await Promise.all(watchers.map((watcher) => watcher.until(({ view }) => view.game?.active === 'red')));
  expect(thinking).toHaveBeenCalledTimes(1);

  await nodes[0].stop();
  await pass(TAKEOVER_MS);
  while ((await fresh(watchers[0])).view.game.active === 'red') await pass(SECOND);
  const orders = (await nodes[1].store.log.stepsAfter(match, 0)).flatMap(({ command }) =>
    command.place ? JSON.stringify(command.place) : [],
  );
  expect([orders.length > 2, new Set(orders).size]).toEqual([true, orders.length]);
});

test('at midnight all nodes agree on the new day, a guest gets one run of it, and the old run plays on', async () => {
  const { nodes, pass } = await cluster({ newSeed: seeds() });
  const { token } = await (await accountAt(nodes[0], 'Ada')).greet();
  const devices = nodes.map((node) => guestAt(node, token));
  const onAll = async (ask) => {
    const answers = await Promise.all([...devices, ...devices].map(ask));
    expect(answers).toEqual(Array(answers.length).fill({ ...answers[0], ok: true }));
    return answers[0];
  };
  const before = await onAll((device) => device.daily());
  await pass(before.msLeft - SECOND);
  const old = (await dailyOf(devices[0])).state.match;

  await pass(SECOND);
  const { match } = await onAll((device) => device.beginDaily());
  const after = await onAll((device) => device.daily());
  expect([after.endsAt, commitmentTo(after.yesterday.seed)]).toEqual([2 * DAY, before.commitment]);
  const tables = [await tableOf(devices[1], old), await dailyOf(devices[2])];
  await Promise.all(tables.map((table) => giveUpAfter(table)));
  expect(await onAll((device) => device.daily())).toMatchObject({
    board: { entries: [{ match }] },
    yesterday: { board: { entries: [{ match: old }] } },
    streak: { current: 2 },
  });
});

test('a node keeps less than its slack to itself, and then learns of the others', async () => {
  const { nodes } = await cluster();
  const totals = [];
  for (const node of [0, 0, 0, 0, 1, 1, 1, 1, 0, 0])
    totals.push(await nodes[node].relay.count('taps', DAY, 0, 1, 3));
  expect(totals).toEqual([1, 2, 3, 4, 1, 2, 6, 7, 5, 9]);
  expect(await nodes[2].relay.count('taps', DAY, DAY, 1)).toBe(1);
});

test('a burst on one node passes the others’ count by less than the slack', async () => {
  const { nodes } = await cluster();
  await nodes[0].relay.count('taps', DAY, 0, 100);
  const burst = Array.from({ length: 7 }, () => nodes[1].relay.count('taps', DAY, 0, 1, 3));
  expect(await Promise.all(burst)).toEqual([1, 2, 103, 104, 105, 106, 107]);
});

test('a command that waits for Redis is not overtaken by the next', async () => {
  // With this limit, every other count goes to Redis.
  const { nodes } = await cluster({ limits: { commandsPerGuest: 200 } });
  const { match, guests, blue, first } = await spread(nodes, { rules: 2 });
  const { token } = await guests[first === blue ? 0 : 1].greet();
  const { ask } = await rawSocket(nodes[2], { token });
  const { turn } = first.state.view.place;
  const answers = Array.from({ length: 6 }, (_, order) =>
    ask('command', {
      match,
      id: `burst-${order}`,
      command: { type: 'order', order: { type: 'proceed' }, place: { turn, order } },
    }),
  );
  expect((await Promise.all(answers)).map(({ code }) => code)).toEqual(Array(6).fill(undefined));
});

test('limits count over all nodes', async () => {
  const { nodes } = await cluster({ limits: { newGuestsPerAddress: 2, socketsPerGuest: 1 } });
  const answers = [];
  for (const node of nodes) answers.push(await (await post(node, 'guest', { bearer: true })).json());
  expect(answers.map(({ code }) => code)).toEqual([undefined, undefined, 'tooManyGuests']);

  const { token } = answers[0];
  await rawSocket(nodes[0], { token });
  await vi.waitUntil(() => nodes[1].store.db.selectFrom('presence').selectAll().executeTakeFirst(), 30_000);
  expect((await rawSocket(nodes[1], { token })).refusal.code).toBe('tooManySockets');
});

test('the sockets of a node that has just died do not count, though it still looks alive in the store', async () => {
  const { nodes, pass } = await cluster({ limits: { socketsPerGuest: 1 } });
  const { token } = await (await post(nodes[0], 'guest', { bearer: true })).json();
  await rawSocket(nodes[0], { token });
  await vi.waitUntil(() => nodes[1].store.db.selectFrom('presence').selectAll().executeTakeFirst(), 30_000);
  await nodes[0].relay.close();

  const announce = vi.spyOn(nodes[1].relay, 'announce');
  const comeback = rawSocket(nodes[1], { token });
  await vi.waitUntil(() => announce.mock.calls.some(([{ type }]) => type === 'rollCall'), 30_000);
  await pass(PROBE_TIMEOUT_MS);
  expect((await comeback).refusal).toBeUndefined();
});

test('a guest’s sockets on other nodes follow a link too', async () => {
  const { nodes } = await cluster();
  const { match, guests, first } = await spread(nodes);
  const phone = guestAt(nodes[1]);
  const table = await tableOf(guestAt(nodes[2], (await phone.greet()).token), match);
  await phone.move((await guests[first.state.viewer].linkDevice()).secret);
  expect((await table.until(({ view }) => view.place)).viewer).toBe(first.state.viewer);
});

test('without Redis a node is not ready but plays on by polling, and it hears again when Redis is back', async () => {
  const { nodes, pass, redis: program } = await cluster();
  const { first, second } = await spread(nodes);
  const allAre = (up) => vi.waitUntil(() => nodes.every(({ relay }) => relay.isUp() === up), 30_000);
  await program.stop();
  await allAre(false);
  expect(await (await fetch(`${nodes[0].url}/readyz`)).json()).toMatchObject({
    ok: false,
    database: true,
    relay: false,
  });
  await first.order({ type: 'endTurn' });
  await pass(SECOND);
  await second.until(({ view }) => view.place);

  await program.start();
  await allAre(true);
  await second.order({ type: 'endTurn' });
  expect((await first.until(({ view }) => view.place)).view.place.turn).toBe(3);
});

test('an ended session’s socket closes on another node before any beat, and wrong passwords count over all', async () => {
  const { nodes } = await cluster({ limits: { guessesPerPlace: 2 } });
  const [ada, other] = [await ownerAt(nodes[0], 'Ada'), await signedInAt(nodes[1], 'Ada')];
  const { closed } = await other.socket(nodes[2]);
  await ada.ask('account/sessions/end-others', {});
  await closed;
  const codes = [];
  for (const node of nodes) codes.push((await browserAt(node).signIn('Ada', 'a wrong one')).code);
  expect(codes).toEqual(['wrongPassword', 'wrongPassword', 'tooManyGuesses']);
});
