import { FairDice, RULESETS } from '@lairlands/core';
import { legalOrders, playDelveOrder, summaryOf } from '@lairlands/core/delve';
import { checkDice, replayOf, replayOfPast } from '@lairlands/core/replay';
import { readMatchFile } from '@lairlands/protocol';
import { expect, test } from 'vitest';
import { delveOf, giveUpAfter, guardOrder, playOn, seeds } from './delving.ts';
import { fresh, guestAt, huntOf, SEED, socketOf, tableOf, testServer } from './testServer.ts';
import { refuseSteps } from './testStore.ts';

const ENTER = { type: 'enter', lane: 0 };
const inFight = (table) => table.order(ENTER).then(() => table);
const diceOf = ({ state }) => state.view.game.stage.fight.dice;

test('a run goes on after a restart and on a second device, is watched, and leaves a file whose dice check', async () => {
  const first = await testServer();
  const ada = guestAt(first);
  const begun = await playOn(await delveOf(ada), ({ visits }) => visits.length === 2);
  const { match, view, chronicle } = begun.state;
  const [{ token }, { secret }] = [await ada.greet(), await ada.linkDevice()];
  ada.close();
  await first.stop();

  const server = await testServer({ folder: first.folder, clock: first.clock });
  const phone = guestAt(server);
  await phone.move(secret);
  const [table, laptop, spectator] = await Promise.all(
    [phone, guestAt(server, token), guestAt(server)].map((client) => tableOf(client, match)),
  );
  expect(table.state).toMatchObject({ viewer: 0, view, chronicle });
  expect([(await table.legal()).orders, (await spectator.legal()).orders]).toEqual([
    legalOrders(view.game),
    [],
  ]);

  const end = (await playOn(table)).state;
  for (const other of [laptop, spectator])
    expect((await other.until(({ view }) => view.outcome)).view.game).toEqual(end.view.game);
  const { file } = readMatchFile(JSON.stringify((await phone.file(match)).file));
  const witnessed = { commitment: view.commitment, chronicle: end.chronicle, game: end.view.game };
  expect(checkDice(file, witnessed).verdict).toBe('fair');
  const gamesOf = ({ moments }) => moments.map(({ view }) => view.game);
  expect(gamesOf(replayOfPast(await phone.past(match)))).toEqual(gamesOf(replayOf(file, 'spectator')));
  expect((await phone.pastMatches()).rows).toMatchObject([
    { match, mode: 'delve', hero: 'warrior', verdict: end.view.game.result },
  ]);
});

test('the rules and the lobby have the Delve, but not for a client that names no modes', async () => {
  const server = await testServer();
  const ada = guestAt(server);
  await giveUpAfter(await delveOf(ada));
  const [delve, hunt] = [(await delveOf(ada)).state.match, (await huntOf(ada)).state.match];
  const codesOf = ({ rows }) => rows.map(({ match }) => match).sort();
  const { mine, live } = await ada.lobby();
  expect([mine, live].map(codesOf)).toEqual(Array(2).fill([delve, hunt].sort()));
  expect((await ada.record()).tallies).toMatchObject([{ mode: 'delve', fled: 1 }]);
  expect((await ada.rules()).modes.delve.rulesets).toEqual(RULESETS.delve);

  const headers = { authorization: `Bearer ${(await ada.greet()).token}` };
  const get = async (path) => (await fetch(`${server.url}/api/${path}`, { headers })).json();
  const released = await get('lobby');
  expect([released.mine, released.live].map(codesOf)).toEqual([[hunt], [hunt]]);
  expect(await get('guest/record')).toEqual({ ok: true, tallies: [], streaks: {} });
  expect(await get('guest/matches')).toEqual({ ok: true, rows: [], page: 0, pages: 1 });
  expect(codesOf((await get('lobby?modes=siege,delve')).live)).toEqual([delve]);
  expect((await get('lobby?modes=siege')).code).toBe('badMessage');
});

test('a run is sent no seed, and every roll and offer hangs on one until the step that shows it', async () => {
  const server = await testServer();
  const ada = guestAt(server);
  const table = await delveOf(ada);
  const { match } = table.state;
  const spectator = await socketOf(server, guestAt(server));
  await spectator.ask('watch', { match });
  await playOn(table, ({ stage }) => stage.type === 'spoils');
  const past = await ada.past(match);
  await spectator.ask('ping', {});
  expect(JSON.stringify([table.state, past, spectator.heard, await table.legal()])).not.toContain(SEED);

  // Were a later roll or offer settled in a view, it would come out the same from there with any dice.
  const runs = replayOfPast(past).moments.map(({ view }) => view.game);
  const orders = (await server.store.log.stepsAfter(match, 1)).map(({ command }) => command.order);
  const varied = orders.flatMap((order, step) => {
    const tries = Array.from({ length: 8 }, (_, seed) =>
      playDelveOrder(runs[step], order, new FairDice(String(seed))).events.filter(({ type }) =>
        ['rolled', 'offered'].includes(type),
      ),
    );
    return tries[0].map(
      ({ type }) => `${type} ${new Set(tries.map((each) => JSON.stringify(each))).size > 1}`,
    );
  });
  expect(new Set(varied)).toEqual(new Set(['rolled true', 'offered true']));
});

test('neither undo, a reload nor a resent command gives a second roll', async () => {
  const server = await testServer();
  const ada = guestAt(server);
  // The same seed and nonce, so the same dice.
  const [plain, tricky] = [await inFight(await delveOf(ada)), await inFight(await delveOf(ada))];
  const rolled = diceOf(plain);
  await plain.order(guardOrder(plain));
  await plain.order({ type: 'endRound' });

  const { match } = tricky.state;
  expect((await tricky.order({ type: 'undo' })).code).toBe('noDieToTakeBack');
  await tricky.order(guardOrder(tricky));
  await tricky.order({ type: 'undo' });
  const reloaded = await tableOf(guestAt(server, (await ada.greet()).token), match);
  expect(diceOf(reloaded)).toEqual(rolled);
  await reloaded.order(guardOrder(reloaded));

  const command = { type: 'order', order: { type: 'endRound' }, place: reloaded.state.view.place };
  const mend = await refuseSteps(server);
  expect((await reloaded.send(command, 'lost')).code).toBe('notSaved');
  server.faults.length = 0;
  await mend();
  const answers = [];
  for (const id of ['once', 'once', 'twice']) answers.push((await reloaded.send(command, id)).code);
  expect(answers).toEqual([undefined, undefined, 'outOfPlace']);
  expect((await reloaded.order({ type: 'undo' })).code).toBe('noDieToTakeBack');
  expect((await fresh(reloaded)).view.game.stage.fight).toEqual(plain.state.view.game.stage.fight);
});

function bestOf({ state }) {
  const { score, rooms, rounds } = summaryOf(state.view.game);
  const { hero, depth, result } = state.view.game;
  return { match: state.match, hero: hero.kind, depth, score, rooms, rounds, won: result === 'won' };
}

test('bests are kept by hero and depth, leave out hinted runs, and are joined when guests are', async () => {
  const server = await testServer({ newSeed: seeds() });
  const [ada, phone] = [guestAt(server), guestAt(server)];
  expect(await ada.delves()).toEqual({ ok: true, bests: [], book: { monsters: [], relics: [] } });
  const gentle = async (client, rooms, hero) =>
    giveUpAfter(await delveOf(client, { hero, options: { depth: 1 } }), rooms);
  await gentle(ada, 0);
  const better = await gentle(ada, 1);
  await gentle(ada, 0);
  const deeper = await giveUpAfter(await delveOf(ada, { options: { depth: 3 } }));
  const hinted = await delveOf(ada, { options: { depth: 1 } });
  await hinted.order({ type: 'hint' });
  await playOn(hinted, ({ seen }) => seen.length > 0);
  await hinted.order({ type: 'giveUp' });
  expect((await ada.delves()).bests).toEqual([better, deeper].map(bestOf));

  const [best, thief] = [await gentle(phone, 2), await gentle(phone, 0, 'thief')];
  await phone.move((await ada.linkDevice()).secret);
  const { bests, book } = await ada.delves();
  const runs = [better, hinted, best].map(({ state }) => state.view.game);
  expect(bests).toEqual([thief, best, deeper].map(bestOf));
  expect(book.monsters.toSorted()).toEqual([...new Set(runs.flatMap(({ met }) => met))].sort());
  expect(book.relics.toSorted()).toEqual([...new Set(runs.flatMap(({ seen }) => seen))].sort());
  expect(book.relics).not.toEqual([]);
});
