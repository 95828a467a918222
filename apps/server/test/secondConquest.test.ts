import { checkDice, replayOf, replayOfPast } from '@lairlands/core/replay';
import { readMatchFile } from '@lairlands/protocol';
import { expect, test } from 'vitest';
import { briskClock } from './briskClock.ts';
import { conquestDrawn, drawInto } from './conquestDrawn.ts';
import { conquestAt, fresh, guestAt, socketOf, tableOf, testServer } from './testServer.ts';

test('two bots play to the end, and the file replays and passes the dice check', async () => {
  const visitor = guestAt(await testServer({ clock: briskClock() }));
  const { match } = await visitor.createMatch({
    mode: 'conquest',
    rules: 2,
    options: { size: 11, fog: true },
    bots: ['knight', 'squire'],
  });
  const table = await tableOf(visitor, match);
  const { commitment } = table.state.view;
  const { view, chronicle } = await table.until(({ view }) => view.outcome);
  expect(view.outcome.reason).toMatch(/glory|capital|roundLimit/);

  const { file, message } = readMatchFile(JSON.stringify((await visitor.file(match)).file));
  expect(message).toBeUndefined();
  expect(checkDice(file, { commitment, chronicle, game: view.game, rules: 2 }).verdict).toBe('fair');
  const replays = [replayOf(file, 'spectator'), replayOfPast(await visitor.past(match))];
  for (const { moments } of replays) expect(moments.at(-1).view.game).toEqual(view.game);

  const rolled = file.steps.findIndex(({ events }) => events.some(({ blow }) => blow?.type === 'rolled'));
  const { dice } = file.steps[rolled].events.find(({ blow }) => blow?.type === 'rolled').blow;
  dice[0] = (dice[0] % 6) + 1;
  expect(checkDice(file)).toEqual({ verdict: 'wrongStep', step: rolled });
});

test('a restart in a foray keeps its dice, the way back and the standing orders', async () => {
  const server = await testServer();
  const { match, first, second } = await conquestAt(server, { rules: 2 });
  await drawInto(server, match, 'H ogre W . . . . . . h', { rules: 2 });
  const { client, table } = [first, second].find(({ table }) => table.state.viewer === 0);
  await fresh(table);
  await table.order({ type: 'assign', unit: 'b2', duty: { type: 'march', to: 'f1' } });
  await table.order({ type: 'fight', unit: 'b1', at: 'b1' });
  const rolled = table.state.view.game;
  await table.order({ type: 'spend', die: rolled.foray.fight.dice[0], action: 'guard' });
  const [{ view }, { token }] = [table.state, await client.greet()];
  for (const seat of [first, second]) seat.client.close();
  await server.stop();

  const back = await tableOf(guestAt(await testServer({ folder: server.folder }), token), match);
  expect(back.state.view.game).toEqual(view.game);
  await back.order({ type: 'undo' });
  expect(back.state.view.game).toEqual(rolled);
  for (const type of ['endRound', 'withdraw', 'endTurn'])
    expect(await back.order({ type })).toMatchObject({ ok: true });
  expect(back.state.view.game.duties).toEqual({ b2: { type: 'march', to: 'f1' } });
});

test.each([false, true])('no frame or answer tells others of a standing order (fog: %s)', async (fog) => {
  const server = await testServer();
  const { match, first, second } = await conquestAt(server, { rules: 2, fog });
  const visitor = guestAt(server);
  const sockets = await Promise.all(
    [first.client, second.client, visitor].map((guest) => socketOf(server, guest)),
  );
  const watchAll = () => Promise.all(sockets.map(({ ask }) => ask('watch', { match })));
  await watchAll();
  const { game } = first.table.state.view;
  const worker = Object.values(game.units).find(
    ({ side, kind }) => side === game.active && kind === 'worker',
  );
  await first.table.order({ type: 'assign', unit: worker.id, duty: { type: 'work' } });

  // Taking a duty away changes nothing that the others see, so they are sent nothing.
  await watchAll();
  const framesOfOthers = () =>
    sockets.slice(1).map(({ heard }) => heard.filter((frame) => frame.includes('"patch"')).length);
  const before = framesOfOthers();
  await first.table.order({ type: 'assign', unit: worker.id });
  await first.table.order({ type: 'assign', unit: worker.id, duty: { type: 'work' } });
  await watchAll();
  expect(framesOfOthers()).toEqual(before);

  for (let round = 1; round <= 5; round++)
    for (const { table } of [first, second]) {
      await fresh(table);
      await table.order({ type: 'endTurn' });
    }
  await watchAll();
  const [own, ...others] = sockets.map(({ heard }) => heard.join());
  const past = JSON.stringify([await second.client.past(match), await visitor.past(match)]);
  const secret = /"(duties|duty|standing\w*|assign|work)"/;
  expect([own, ...others, past].map((text) => secret.test(text))).toEqual([true, false, false, false]);
  expect(past).toContain('"type":"improved"');
  expect((await visitor.file(match)).code).toBe('matchGoesOn');
});

test('two worlds that differ only under fog give the same view, chronicle and refusals', async () => {
  const told = [];
  for (const hidden of ['. . w . h ogre', 'catapult+s . k rider . ogre']) {
    const drawing = `Catapult Rider raider . . . . . ${hidden}`;
    const { blue } = await conquestDrawn(await testServer(), drawing, {
      rules: 2,
      fog: true,
      blue: { faction: 'barbarians' },
    });
    const [answers, since] = [[], blue.state.chronicle.length];
    for (const order of [
      { type: 'decree' },
      ...['i1', 'k1'].flatMap((at) => ['move', 'act', 'toil'].map((type) => ({ type, unit: 'b2', at }))),
      { type: 'act', unit: 'b1', at: 'c1' },
      { type: 'undo' },
      { type: 'assign', unit: 'b1', duty: { type: 'march', to: 'i1' } },
      { type: 'endTurn' },
    ])
      answers.push((await blue.order(order)).code);
    told.push([answers, blue.state.view.game, blue.state.chronicle.slice(since)]);
  }
  expect(told[0]).toEqual(told[1]);
});

test('a request that names no ruleset gets the first edition, which refuses the new orders', async () => {
  const server = await testServer();
  const { first } = await conquestAt(server);
  expect([first.table.state.view.rules, first.table.state.view.game.trials]).toEqual([1, undefined]);
  for (const order of [{ type: 'learn', art: 'walls' }, { type: 'decree' }, { type: 'proceed' }])
    expect((await first.table.order(order)).code).toBe('notInRules');
});
