import { expect, test, vi } from 'vitest';
import { HEARTBEAT_MS } from '../src/matches/Matches.ts';
import { wasRefused } from '../src/store/storeErrors.ts';
import { conquestAt, endTurnMessage, guestAt, socketOf, tableOf, testServer } from './testServer.ts';
import { refuseSteps } from './testStore.ts';

const turnsIn = ({ chronicle }) => chronicle.filter(({ type }) => type === 'turnBegan').length;

function failNextRead({ store }) {
  vi.spyOn(store.log, 'pagesAfter').mockImplementationOnce(() => {
    throw new Error('connection lost');
  });
}

test('a command sent again has one effect and the first answer, on any server over the store', async () => {
  const server = await testServer();
  const { first } = await conquestAt(server);
  const message = endTurnMessage(first.table);
  const { ask } = await socketOf(server, first.client);
  const answers = await Promise.all([ask('command', message), ask('command', message)]);
  const later = await socketOf(await testServer({ folder: server.folder }), first.client);
  answers.push(await later.ask('command', message));
  expect(answers).toEqual(Array(3).fill({ ok: true, seat: first.table.state.viewer }));
  expect(turnsIn(await later.ask('watch', { match: message.match }))).toBe(2);
});

test('a double click is two commands for one place, and the second is refused', async () => {
  const { first } = await conquestAt(await testServer());
  const side = first.table.state.view.game.active[0];
  const answers = await Promise.all(
    [2, 3].map((serial) => first.table.order({ type: 'disband', unit: `${side}${serial}` })),
  );
  expect(answers.map(({ code }) => code)).toEqual([undefined, 'outOfPlace']);
});

test('while the database refuses writes the player is told and nothing is shown, and then play resumes', async () => {
  const server = await testServer();
  const { first, second } = await conquestAt(server);
  const mend = await refuseSteps(server);

  expect(await first.table.order({ type: 'endTurn' })).toMatchObject({ code: 'notSaved' });
  await second.table.sync();
  expect([turnsIn(first.table.state), turnsIn(second.table.state)]).toEqual([1, 1]);
  expect(server.faults.splice(0).map(({ message }) => message)).toEqual(['disk is full']);

  await mend();
  expect((await first.table.order({ type: 'endTurn' })).ok).toBe(true);
  expect(turnsIn(await second.table.until(({ view }) => view.place))).toBe(2);
});

test('a commit that lands but reports failure is found in the log and answered', async () => {
  const server = await testServer();
  const { first } = await conquestAt(server);
  const commit = server.store.log.commit.bind(server.store.log);
  vi.spyOn(server.store.log, 'commit').mockImplementationOnce(async (step) => {
    await commit(step);
    throw new Error('connection lost');
  });
  expect((await first.table.order({ type: 'endTurn' })).ok).toBe(true);
  expect([turnsIn(first.table.state), server.faults.splice(0).length]).toEqual([2, 1]);
});

test('when the log cannot be read either, the client asks again until it knows', async () => {
  const server = await testServer();
  const { first } = await conquestAt(server);
  const commit = server.store.log.commit.bind(server.store.log);
  vi.spyOn(server.store.log, 'commit').mockImplementationOnce(async (step) => {
    await commit(step);
    failNextRead(server);
    throw new Error('connection lost');
  });
  const told = [];
  first.client.onConnection((_, refusal) => told.push(refusal?.code));
  expect((await first.table.order({ type: 'endTurn' })).ok).toBe(true);
  expect([turnsIn(first.table.state), server.faults.splice(0).length, told]).toEqual([
    2,
    2,
    ['unsure', undefined],
  ]);
});

test('a commit that gets no answer is not called unsaved, since it may still land', async () => {
  const server = await testServer();
  const { first } = await conquestAt(server);
  const { ask } = await socketOf(server, first.client);
  vi.spyOn(server.store.log, 'commit').mockRejectedValueOnce(new Error('timed out'));
  expect([(await ask('command', endTurnMessage(first.table))).code, server.faults.splice(0).length]).toEqual([
    'unsure',
    1,
  ]);
});

test('nor is it when a second try is refused, since the first may land after that', async () => {
  const server = await testServer();
  const { first } = await conquestAt(server);
  const { ask } = await socketOf(server, first.client);
  const message = endTurnMessage(first.table);
  vi.spyOn(server.store.log, 'commit').mockRejectedValueOnce(new Error('timed out'));
  await ask('command', message);
  const mend = await refuseSteps(server);
  expect([(await ask('command', message)).code, server.faults.splice(0).length]).toEqual(['unsure', 2]);
  await mend();
  expect((await ask('command', message)).ok).toBe(true);
});

test.each([
  [{ code: 'SQLITE_BUSY' }, true],
  [{ code: 'SQLITE_FULL' }, true],
  [{ code: 'SQLITE_IOERR_FSYNC' }, false],
  [{ code: '57014', severity: 'ERROR' }, true],
  [{ code: '57P01', severity: 'FATAL' }, false],
  [{ code: '08P01', severity: 'ERROR' }, false],
  [{ code: 'ECONNRESET' }, false],
])('whether %o shows that nothing was saved: %s', (error, refused) => {
  expect(wasRefused(error)).toBe(refused);
});

test('a viewer whose fetch meets a failing store fetches again', async () => {
  const server = await testServer();
  const { first } = await conquestAt(server);
  failNextRead(server);
  expect([await first.table.sync(), server.faults.splice(0).length]).toEqual([undefined, 1]);
});

test('two servers on one store agree, because memory is only a cache', async () => {
  const one = await testServer();
  const other = await testServer({ folder: one.folder });
  const { match, first, second } = await conquestAt(one);
  const elsewhere = await tableOf(guestAt(other, (await second.client.greet()).token), match);

  await first.table.order({ type: 'endTurn' });
  await other.pass(HEARTBEAT_MS);
  await elsewhere.until(({ view }) => view.place);
  await elsewhere.order({ type: 'endTurn' });
  // The first server has not heard of that turn, so its step collides and is played again.
  await first.table.send({ type: 'offerDraw' });
  expect(first.table.state.view).toMatchObject({ drawOffer: first.table.state.viewer, game: { round: 2 } });
});

test('a long match is rebuilt whole from its last snapshot and the steps after it', async () => {
  const server = await testServer();
  const { match, first, second } = await conquestAt(server);
  for (let round = 0; round < 20; round++) {
    for (const [mover, other] of [
      [first, second],
      [second, first],
    ]) {
      await mover.table.until(({ view }) => view.place);
      await mover.table.send({ type: 'offerDraw' });
      await other.table.send({ type: 'declineDraw' });
      await mover.table.order({ type: 'endTurn' });
    }
  }
  expect((await server.store.log.lastSnapshot(match)).steps).toHaveLength(101);
  const rebuilt = await tableOf(
    guestAt(await testServer({ folder: server.folder }), (await second.client.greet()).token),
    match,
  );
  expect([rebuilt.state.view, rebuilt.state.chronicle]).toEqual([
    second.table.state.view,
    second.table.state.chronicle,
  ]);
});
