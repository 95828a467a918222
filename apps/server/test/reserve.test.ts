import { DAY, HOUR, SECOND } from '@lairlands/core';
import { checkDice } from '@lairlands/core/replay';
import { readMatchFile } from '@lairlands/protocol';
import { expect, test } from 'vitest';
import { duelAt, POOL_DUEL, playPlainly, poolAt } from './duelling.ts';
import { fresh, guestAt, tableOf, testServer } from './testServer.ts';

const TAKE = POOL_DUEL.clock.usual * SECOND;
const RESERVE = POOL_DUEL.clock.reserve;
const DRAFT = TAKE + POOL_DUEL.rules.draftTime;

async function timeLeft(table) {
  const { view, now } = await fresh(table);
  return view.deadline - now;
}

async function reserveLeft(table) {
  const { view, viewer } = await fresh(table);
  return view.players[viewer].reserve;
}

test('a draft has longer than a take, and neither touches the reserve while it is in time', async () => {
  const server = await testServer();
  const { first, second } = await duelAt(server);
  for (const [{ table }, time] of [
    [first, DRAFT],
    [second, DRAFT],
    [first, TAKE],
  ]) {
    expect(await timeLeft(table)).toBe(time + RESERVE);
    await server.pass(time);
    await playPlainly(table);
    expect(await reserveLeft(table)).toBeUndefined();
  }
});

test('what a take runs over comes out of its player’s reserve alone, for the rest of the Duel', async () => {
  const server = await testServer();
  const { first, second } = await poolAt(server);
  for (const used of [3 * SECOND, 6 * SECOND]) {
    await server.pass(TAKE + 3 * SECOND);
    await playPlainly(first.table);
    expect(await reserveLeft(first.table)).toBe(RESERVE - used);
    expect(await timeLeft(second.table)).toBe(TAKE + RESERVE);
    await playPlainly(second.table);
    expect(await timeLeft(first.table)).toBe(TAKE + RESERVE - used);
  }
});

test('an offer of a draw, or a refused order, neither restarts the clock nor spares the reserve', async () => {
  const server = await testServer();
  const { first } = await poolAt(server);
  await server.pass(TAKE + 5 * SECOND);
  await first.table.send({ type: 'offerDraw' });
  await first.table.order({ type: 'attack' });
  expect(await timeLeft(first.table)).toBe(RESERVE - 5 * SECOND);
  await playPlainly(first.table);
  expect(await reserveLeft(first.table)).toBe(RESERVE - 5 * SECOND);
});

test('with the reserve used up the clock takes a die, three in a row forfeit, and the file bears it all out', async () => {
  const server = await testServer();
  const { match, first, second } = await poolAt(server);
  const { view, viewer: seat, chronicle } = first.table.state;
  const { die, action } = POOL_DUEL.pass(view.game);
  await server.pass(TAKE + RESERVE - SECOND);
  expect((await fresh(first.table)).view.place).toEqual(view.place);
  await server.pass(SECOND);
  expect((await fresh(first.table)).chronicle.slice(chronicle.length, chronicle.length + 2)).toEqual([
    { type: 'timedOut', seat, timeouts: 1 },
    { type: 'taken', who: seat, die, action },
  ]);
  expect(await reserveLeft(first.table)).toBe(0);

  for (let timeouts = 1; timeouts < 3; timeouts++) {
    await fresh(second.table);
    await playPlainly(second.table);
    expect(await timeLeft(first.table)).toBe(TAKE);
    await server.pass(TAKE);
  }
  expect((await fresh(first.table)).view.outcome).toEqual({ winner: 1 - seat, reason: 'outOfTime' });
  const { file } = readMatchFile(JSON.stringify((await first.client.file(match)).file));
  expect(checkDice(file).verdict).toBe('fair');
});

test('a draft that runs out takes the first technique', async () => {
  const server = await testServer();
  const { first } = await duelAt(server);
  const { view, viewer } = await fresh(first.table);
  await server.pass(DRAFT + RESERVE);
  expect((await fresh(first.table)).view.game.heroes[viewer].techniques).toEqual([view.game.offer[0]]);
});

test('the reserve is kept over a restart, and hours of downtime take nothing from it', async () => {
  const before = await testServer();
  const { match, first, second } = await poolAt(before);
  await before.pass(TAKE + 4 * SECOND);
  for (const { table } of [first, second]) await playPlainly(table);
  await before.pass(TAKE + 2 * SECOND);
  const { token } = await first.client.greet();
  await before.stop();
  await before.clock.advance(5 * HOUR);

  const after = await testServer({ folder: before.folder, clock: before.clock });
  const table = await tableOf(guestAt(after, token), match);
  expect([await reserveLeft(table), await timeLeft(table)]).toEqual([
    RESERVE - 4 * SECOND,
    RESERVE - 6 * SECOND,
  ]);
  await playPlainly(table);
  expect(await reserveLeft(table)).toBe(RESERVE - 6 * SECOND);
});

test('a turn with no reserve left falls due on time after one with all of it', async () => {
  const server = await testServer();
  const { first, second } = await poolAt(server);
  await server.pass(TAKE + RESERVE);
  await server.pass(SECOND);
  await fresh(second.table);
  await playPlainly(second.table);
  await server.pass(TAKE);
  expect((await fresh(first.table)).view.players[first.table.state.viewer].timeouts).toBe(2);
});

test('a day a turn is just that, for a draft or a take, with no reserve', async () => {
  const server = await testServer();
  const { first, second } = await duelAt(server, { clock: DAY / SECOND });
  for (const { table } of [first, second, first]) {
    expect(await timeLeft(table)).toBe(DAY);
    await server.pass(DAY - SECOND);
    await playPlainly(table);
    expect(await reserveLeft(table)).toBeUndefined();
  }
  await server.pass(DAY);
  const { view, viewer } = await fresh(second.table);
  expect(view.players[viewer].timeouts).toBe(1);
  expect(view.game.heroes[viewer].spent).toHaveLength(1);
});

test('the lobby gives the time that is left with the reserve, to the player on turn', async () => {
  const server = await testServer();
  const { first, second } = await poolAt(server);
  await server.pass(TAKE + 5 * SECOND);
  const rowOf = async ({ client }) => (await client.lobby()).mine.rows[0];
  expect(await rowOf(first)).toMatchObject({
    rules: 2,
    yourTurn: true,
    msLeft: RESERVE - 5 * SECOND,
    standing: { round: 1, contenders: [{ score: 0 }, { score: 0 }] },
  });
  expect((await rowOf(second)).msLeft).toBeUndefined();
});
