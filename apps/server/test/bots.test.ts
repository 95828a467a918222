import { think } from '@lairlands/bots';
import { unitsOf } from '@lairlands/core/conquest/units';
import { expect, onTestFinished, test } from 'vitest';
import { botPool } from '../src/bots/botPool.ts';
import { THINKING_LIMIT_MS } from '../src/bots/ThinkingQueue.ts';
import { TAKEOVER_MS } from '../src/matches/dueAt.ts';
import { briskClock } from './briskClock.ts';
import { guestAt, manualClock, PICK, tableOf, testServer } from './testServer.ts';

async function againstBot(server, options = {}) {
  const client = guestAt(server);
  const { match } = await client.createMatch({
    mode: 'conquest',
    options: { size: 11, ...options },
    listed: true,
    bots: ['knight'],
  });
  const table = await tableOf(client, match);
  await table.pick(PICK);
  await table.until(({ view }) => view.game);
  return { client, match, table };
}

async function playRound(table) {
  await table.until(({ view }) => view.place);
  const { round } = table.state.view.game;
  await table.order({ type: 'endTurn' });
  return table.until(({ view }) => view.outcome || (view.place && view.game.round > round));
}

test('a bot picks unseen, gets only its seat’s view, plays its turns and declines a draw', async () => {
  const questions = [];
  const server = await testServer({
    clock: briskClock(),
    think: async (question) => questions.push(question) && think(question),
  });
  const { table } = await againstBot(server, { fog: true, size: 17 });
  await playRound(table);
  expect(table.state.view.players[1]).toMatchObject({ name: 'Knight', bot: 'knight' });
  expect(questions[0].view).toMatchObject({ seenBy: 'red', sides: { blue: { gold: 0 } } });
  expect(JSON.stringify(questions[0])).not.toMatch(/5eed|"fog"|"side":"blue"/);

  await table.send({ type: 'offerDraw' });
  await table.until(({ chronicle }) => chronicle.at(-1).type === 'drawDeclined');
});

test('a bot’s orders wait for the clock, one at a time', async () => {
  const pauses = [];
  const clock = manualClock();
  let onPause = () => {};
  const after = (ms, task) =>
    ms < 10_000 ? pauses.push({ ms, task }) && (onPause() ?? (() => {})) : clock.after(ms, task);
  const paused = (count) =>
    new Promise((resolve) => {
      onPause = () => void (pauses.length >= count && resolve());
      onPause();
    });
  const { table } = await againstBot(await testServer({ clock: { ...clock, after } }));
  if (table.state.view.place) await table.order({ type: 'endTurn' });
  await paused(1);
  await table.sync();
  const told = table.state.chronicle.length;
  pauses[0].task();
  await paused(2);
  await table.sync();
  expect(table.state.chronicle.slice(told).map(({ type }) => type)).toEqual(['moved']);
  expect(Math.min(...pauses.map(({ ms }) => ms))).toBeGreaterThanOrEqual(250);
});

test.each([
  ['throws', () => Promise.reject(new Error('broken'))],
  ['gives a bad order', async () => [{ type: 'disband', unit: 'b1' }]],
])('a bot that %s ends its turn', async (_, broken) => {
  const server = await testServer({ clock: briskClock(), think: broken });
  const { table } = await againstBot(server);
  const { chronicle } = await playRound(table);
  expect(chronicle.filter(({ unit }) => unit)).toEqual([]);
  expect(server.faults.splice(0).length).toBeGreaterThan(0);
});

test('a bot that hangs ends its turn, and its late answer is dropped', async () => {
  const clock = briskClock();
  let onQuestion = () => {};
  const asked = new Promise((resolve) => {
    onQuestion = resolve;
  });
  const server = await testServer({
    clock,
    think: (question) => new Promise((resolve) => onQuestion(() => resolve(think(question)))),
  });
  const { table } = await againstBot(server);
  if (table.state.view.place) await table.order({ type: 'endTurn' });
  const answerLate = await asked;
  clock.advance(THINKING_LIMIT_MS);
  await table.until(({ view }) => view.place);
  answerLate();
  await table.sync();
  expect([table.state.chronicle.filter(({ unit }) => unit), server.faults.splice(0).length]).toEqual([[], 1]);
});

test('a bot whose turn it was goes on after a restart, with nobody watching', async () => {
  const stalled = await testServer();
  const { table } = await againstBot(stalled);
  if (table.state.view.place) await table.order({ type: 'endTurn' });
  await stalled.stop();
  const next = await testServer({ folder: stalled.folder, clock: briskClock() });
  await next.pass(2 * TAKEOVER_MS);
  const watcher = await tableOf(guestAt(next), table.state.match);
  await watcher.until(({ view }) => view.game.active === 'blue');
  expect(watcher.state.chronicle.some(({ unit }) => unit?.side === 'red')).toBe(true);
});

test('two bots play to the end in the worker pool, live even under fog, for a host who only watches', async () => {
  const pool = botPool(new URL('../dist/botWorker.js', import.meta.url));
  onTestFinished(pool.close);
  let begin = () => {};
  const watched = new Promise((resolve) => {
    begin = resolve;
  });
  const server = await testServer({
    clock: briskClock(),
    think: (...question) => watched.then(() => pool.think(...question)),
  });
  const host = guestAt(server);
  const { match } = await host.createMatch({
    mode: 'conquest',
    options: { size: 11, fog: true },
    listed: true,
    bots: ['knight', 'squire'],
  });
  const table = await tableOf(host, match);
  expect((await table.until(({ view }) => view.game)).view.game.round).toBe(1);
  begin();
  const followed = await table.until(({ view }) => view.outcome);
  await table.sync();
  expect(table.state).toMatchObject({
    viewer: 'spectator',
    view: followed.view,
    chronicle: followed.chronicle,
  });
  expect((await host.createMatch({ mode: 'hunt', bots: ['knight'] })).code).toBe('noBots');
});

test('under fog a player hears nothing of hidden orders, and spectators and the lobby trail, also after a restart', async () => {
  // A bot that stays at home and wins no glory, which is known to all.
  const potter = async ({ view }) => [
    ...unitsOf(view, 'red').map(({ id, at }) => ({
      type: 'move',
      unit: id,
      at: at === 'o15' ? 'p16' : 'o15',
    })),
    { type: 'endTurn' },
  ];
  const server = await testServer({ clock: briskClock(), think: potter });
  const { match, table } = await againstBot(server, { fog: true, size: 17 });
  const stranger = guestAt(server);
  const spectator = await tableOf(stranger, match);
  await table.until(({ view }) => view.place);
  const { seq } = table.state;
  expect((await playRound(table)).seq).toBe(seq + 2);
  expect([spectator.state.view.game, (await stranger.lobby()).live.rows[0].standing]).toEqual([
    undefined,
    undefined,
  ]);

  while ((await server.store.log.lastSnapshot(match)).steps.length === 1) await playRound(table);
  const round = table.state.view.game.round - 3;
  expect((await stranger.lobby()).live.rows[0].standing.round).toBe(round);
  const trailing = await spectator.until(
    ({ view }) => view.game?.round === round && view.game.active === 'blue',
  );
  const { state } = await tableOf(guestAt(await testServer({ folder: server.folder })), match);
  expect([state.view, state.chronicle]).toEqual([trailing.view, trailing.chronicle]);

  const hidden = ({ chronicle }) => chronicle.some(({ type }) => type === 'moved');
  expect(hidden(table.state)).toBe(false);
  await table.send({ type: 'resign' });
  expect(hidden(table.state)).toBe(true);
});
