import { DAY, MINUTE } from '@lairlands/core';
import { fileOf, pastOf } from '@lairlands/core/replay';
import { expect, test } from 'vitest';
import { STEPS_PER_PAGE } from '../src/store/StepRows.ts';
import { lengthen } from './longMatch.ts';
import { conquestAt, fresh, guestAt, socketOf, tableOf, testServer } from './testServer.ts';

const STEPS = 10 * STEPS_PER_PAGE;
const asJson = (value) => JSON.parse(JSON.stringify(value));

async function longConquest(server) {
  const conquest = await conquestAt(server);
  await lengthen(server.store, conquest.match, STEPS);
  await conquest.first.table.send({ type: 'resign' });
  return conquest;
}

test('a long match’s file and past come whole, though they are sent in pieces', async () => {
  const server = await testServer();
  const { match, first } = await longConquest(server);
  await first.table.send({ type: 'offerRematch' });
  const { log } = server.store;
  const whole = { opening: (await log.lastSnapshot(match, 0)).match, steps: await log.stepsAfter(match, -1) };
  expect(whole.steps.length).toBeGreaterThan(STEPS);
  expect((await first.client.file(match)).file).toEqual(asJson(fileOf(match, whole)));
  expect(await first.client.past(match)).toEqual(asJson({ ok: true, ...pastOf(whole) }));
});

test('a bystander plays on while many fetch a long match, which is read one page at a time', async () => {
  const server = await testServer();
  const { match } = await longConquest(server);
  const { first } = await conquestAt(server);
  let finished = 0;
  const responses = await Promise.all(
    ['past', 'file', 'past', 'file', 'past', 'file'].map((path) =>
      fetch(`${server.url}/api/matches/${match}/${path}`),
    ),
  );
  const bodies = responses.map((response) => response.json().then(() => finished++));
  expect([(await first.table.order({ type: 'endTurn' })).ok, finished]).toEqual([true, 0]);
  await Promise.all(bodies);
});

test('a long chronicle or replay counts against the limits by its length', async () => {
  const server = await testServer({ limits: { commandsPerGuest: 60, replaysPerAddress: 7 } });
  const { match } = await longConquest(server);
  const guest = guestAt(server);
  const { ask } = await socketOf(server, guest);
  const codes = [];
  for (let count = 0; count < 3; count++)
    codes.push([(await ask('watch', { match })).code, (await guest.past(match)).code]);
  expect(codes).toEqual([
    [undefined, undefined],
    [undefined, undefined],
    ['tooFast', 'tooFast'],
  ]);
  await server.pass(MINUTE);
  expect((await ask('watch', { match })).chronicle.length).toBeGreaterThan(STEPS);
});

test.each(['savedBytesPerGuest', 'savedBytesPerAddress'])(
  'moving and undoing stops at %s until the next day, and the match can still be ended',
  async (limit) => {
    const server = await testServer({ limits: { [limit]: 40_000 } });
    const { match, first } = await conquestAt(server, { clock: 0 });
    const unit = `${first.table.state.view.game.active[0]}2`;
    const orders = [{ type: 'disband', unit }, { type: 'undo' }];
    let answer = { ok: true };
    for (let count = 0; answer.ok; count++) answer = await first.table.order(orders[count % 2]);
    const saved = JSON.stringify(await server.store.log.stepsAfter(match, -1)).length;
    expect([answer.code, saved > 25_000, saved < 45_000]).toEqual(['tooMuchSaved', true, true]);
    expect([
      (await first.table.say('hi')).code,
      (await first.client.createMatch({ mode: 'hunt' })).code,
    ]).toEqual(['tooMuchSaved', 'tooMuchSaved']);
    expect((await guestAt(server).createMatch({ mode: 'hunt' })).ok).toBe(limit === 'savedBytesPerGuest');
    expect((await first.table.send({ type: 'resign' })).ok).toBe(true);
    await server.pass(DAY);
    expect((await first.client.createMatch({ mode: 'hunt' })).ok).toBe(true);
  },
);

test('what bots save counts against the guest who set them playing', async () => {
  const server = await testServer({ limits: { savedBytesPerGuest: 2000 } });
  const guest = guestAt(server);
  const table = await tableOf(
    guest,
    (await guest.createMatch({ mode: 'conquest', bots: ['squire', 'squire'] })).match,
  );
  await table.until(({ view }) => view.game);
  await fresh(table);
  expect((await guest.createMatch({ mode: 'hunt' })).code).toBe('tooMuchSaved');
});

test('a player of a long match does not wait behind its spectators', async () => {
  const server = await testServer();
  const { match, first } = await longConquest(server);
  const crowd = await Promise.all(Array.from({ length: 12 }, () => socketOf(server, guestAt(server))));
  const player = await socketOf(server, first.client);
  let admitted = 0;
  const watches = crowd.map(({ ask }) => ask('watch', { match }).then(() => admitted++));
  await Promise.race(watches);
  await player.ask('watch', { match });
  expect(admitted).toBeLessThan(crowd.length);
  await Promise.all(watches);
});
