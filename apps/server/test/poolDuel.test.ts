import { BOT_LEVELS } from '@lairlands/core';
import { checkDice, replayOf, replayOfPast, reviewOf } from '@lairlands/core/replay';
import { readMatchFile } from '@lairlands/protocol';
import { expect, test } from 'vitest';
import { briskClock } from './briskClock.ts';
import { DUELLIST, duelAt, POOL_DUEL, playOut, playPlainly, poolAt } from './duelling.ts';
import { fresh, guestAt, tableOf, testServer } from './testServer.ts';

async function fileOf(client, { state }) {
  const read = readMatchFile(JSON.stringify((await client.file(state.match)).file));
  expect(read.message).toBeUndefined();
  return read.file;
}

async function againstBot(client, rules, level = 'squire') {
  const { match } = await client.createMatch({ mode: 'duel', rules, bots: [level] });
  const table = await tableOf(client, match);
  await table.pick(DUELLIST);
  await table.until(({ view }) => view.place);
  return table;
}

test('two friends play a Duel while a third watches, and its file replays and passes the dice check', async () => {
  const server = await testServer();
  const { match, first, second } = await duelAt(server);
  const visitor = guestAt(server);
  const spectator = await tableOf(visitor, match);
  expect(spectator.state.view.game).toEqual(first.table.state.view.game);
  const { commitment } = spectator.state.view;
  await playOut(first.table, second.table);

  const { view, chronicle } = await spectator.until(({ view }) => view.outcome);
  expect(view.outcome).toEqual({ winner: view.game.winner, reason: 'bouts' });
  expect(chronicle).toEqual(first.table.state.chronicle);
  const file = await fileOf(visitor, spectator);
  expect(checkDice(file, { commitment, chronicle, game: view.game, rules: 2 }).verdict).toBe('fair');
  const positions = ({ moments }) => moments.map((moment) => moment.view.game);
  expect(positions(replayOf(file, 'spectator'))).toHaveLength(view.game.turn);
  expect(positions(replayOfPast(await visitor.past(match)))).toEqual(positions(replayOf(file, 'spectator')));

  const rolled = file.steps.findIndex(({ events }) => events.some(({ type }) => type === 'poolRolled'));
  const { dice } = file.steps[rolled].events.at(-1);
  dice[0] = (dice[0] % 6) + 1;
  expect(checkDice(file)).toEqual({ verdict: 'wrongStep', step: rolled });

  const verdict = view.outcome.winner === first.table.state.viewer ? 'won' : 'lost';
  expect((await first.client.record()).tallies).toMatchObject([{ mode: 'duel', [verdict]: 1 }]);
});

test('a quick match has the usual clock, and its rematch the same rules with the other player drafting first', async () => {
  const server = await testServer();
  const clients = [guestAt(server), guestAt(server)];
  const seek = (client) => new Promise((resolve) => client.seek('duel', resolve, 2));
  const begin = async (match) => {
    const tables = await Promise.all(clients.map((client) => tableOf(client, match)));
    for (const table of tables) await table.pick(DUELLIST);
    return { tables, view: (await fresh(tables[0])).view };
  };
  const [{ match }] = await Promise.all(clients.map(seek));
  const before = await begin(match);
  await server.pass(before.view.deadline - before.tables[0].state.now - 1000);
  await playOut(...before.tables);
  expect(before.tables[0].state.view.players[before.view.starter].reserve).toBe(1000);
  for (const table of before.tables) await table.send({ type: 'offerRematch' });
  const after = await begin((await before.tables[0].until(({ view }) => view.next)).view.next);

  for (const { view } of [before, after])
    expect(view).toMatchObject({ rules: 2, clock: POOL_DUEL.clock.usual, game: { pool: 0 } });
  expect(after.view.game.active).toBe(1 - before.view.game.active);
  expect(after.view.players.map(({ reserve }) => reserve)).toEqual([undefined, undefined]);
});

test.each(BOT_LEVELS)('the %s plays a Duel to its end, with no clock', async (level) => {
  const client = guestAt(await testServer({ clock: briskClock() }));
  const table = await againstBot(client, 2, level);
  await playOut(table);
  expect(table.state.view).toMatchObject({ clock: 0, outcome: { reason: 'bouts' } });
  expect(checkDice(await fileOf(client, table)).verdict).toBe('fair');
});

test('two bots duel for a spectator', async () => {
  const client = guestAt(await testServer({ clock: briskClock() }));
  const { match } = await client.createMatch({ mode: 'duel', rules: 2, bots: ['squire', 'knight'] });
  const { view } = await (await tableOf(client, match)).until(({ view }) => view.outcome);
  expect(view.game.heroes[view.outcome.winner].bouts).toBe(POOL_DUEL.rules.boutsToWin);
});

test('Duels of both editions go on through a restart in mid-pool, and the first is still reviewed', async () => {
  const clock = briskClock();
  const server = await testServer({ clock });
  const client = guestAt(server);
  const before = [await againstBot(client, undefined), await againstBot(client, 2)];
  while (!before[1].state.view.game.heroes[0].spent.length) await playPlainly(before[1]);
  await before[1].until(({ view }) => view.place);
  expect(before.map(({ state }) => state.view.rules)).toEqual([1, 2]);
  const { token } = await client.greet();
  client.close();
  await server.stop();

  const back = guestAt(await testServer({ clock, folder: server.folder }), token);
  const tables = await Promise.all(before.map(({ state }) => tableOf(back, state.match)));
  const shown = ({ state: { view, chronicle } }) => ({ view, chronicle });
  expect(tables.map(shown)).toEqual(before.map(shown));
  await playOut(...tables);
  const files = await Promise.all(tables.map((table) => fileOf(back, table)));
  expect(files.map((file) => checkDice(file).verdict)).toEqual(['fair', 'fair']);
  expect(reviewOf(files[0], tables[0].state.view.outcome.winner).choices.at(-1).chance).toBeCloseTo(1);
});

test('each edition refuses the orders of the other, and nothing changes', async () => {
  const server = await testServer();
  const [old, modern] = [await duelAt(server, { rules: undefined }), await poolAt(server)];
  const [technique] = Object.keys(POOL_DUEL.rules.techniques);
  for (const [{ table }, order] of [
    [old.first, { type: 'take', die: 3, action: 'attack' }],
    [old.first, { type: 'draft', technique }],
    [modern.first, { type: 'attack' }],
    [modern.first, { type: 'skill' }],
  ]) {
    const { view } = await fresh(table);
    expect(await table.order(order)).toMatchObject({ ok: false, code: 'otherEdition' });
    expect((await fresh(table)).view).toEqual(view);
  }
});

test('the legal orders are listed on turn, and a take that is not a die and an action is a bad message', async () => {
  const { first, second } = await poolAt(await testServer());
  expect((await first.table.legal()).orders).toEqual(POOL_DUEL.legalOrders(first.table.state.view.game));
  expect((await second.table.legal()).orders).toEqual([]);
  for (const take of [{ die: 7, action: 'guard' }, { die: 1, action: 'toString' }, { action: 'guard' }])
    expect((await first.table.order({ type: 'take', ...take })).code).toBe('badMessage');
});

test('a program of the first release is listed only the Duels that it can play', async () => {
  const server = await testServer();
  const [host, reader] = [guestAt(server), guestAt(server)];
  for (const rules of [undefined, 2]) {
    for (const client of [host, reader]) await client.createMatch({ mode: 'duel', rules });
    await duelAt(server, { rules });
  }
  const rulesIn = ({ mine, open, live }) =>
    [mine, open, live].map(({ rows }) => rows.map(({ rules }) => rules).sort());
  const headers = { authorization: `Bearer ${(await reader.greet()).token}` };
  const lobbyAt = async (query) => (await fetch(`${server.url}/api/lobby?${query}`, { headers })).json();

  expect(rulesIn(await lobbyAt('modes=hunt,conquest,duel'))).toEqual(Array(3).fill([1, 2]));
  expect(rulesIn(await lobbyAt('mine=0&open=0&live=0'))).toEqual(Array(3).fill([1]));
  expect(rulesIn(await reader.lobby())).toEqual(Array(3).fill([1, 2]));
});
