import { expect, test } from 'vitest';
import { conquestAt, finishHunt, guestAt, huntOf, tableOf, testServer } from './testServer.ts';

test('a late spectator has the same position and chronicle as an early one, and players count both', async () => {
  const server = await testServer();
  const { match, first } = await conquestAt(server);
  const early = await tableOf(guestAt(server), match);
  await first.table.order({ type: 'endTurn' });
  const late = await tableOf(guestAt(server), match.toLowerCase());
  await early.until(({ watching }) => watching === 2);
  expect([late.state.view, late.state.chronicle]).toEqual([early.state.view, early.state.chronicle]);
  await first.table.until(({ watching }) => watching === 2);
  late.leave();
  await first.table.until(({ watching }) => watching === 1);
});

test('a viewer who sees a gap in the sequence fetches the whole match again', async () => {
  const { match, first } = await conquestAt(await testServer());
  const { seq, view } = first.table.state;
  const fetched = new Promise((resolve) => first.table.listen((state, events) => events ?? resolve(state)));
  first.table.receive({ match, seq: seq + 2, events: [], patch: { phase: 'over' } });
  expect(await fetched).toMatchObject({ view });
});

test('spectators are led into the hunter’s next Hunt, but not by a stranger nor into a private one', async () => {
  const server = await testServer();
  const hunter = guestAt(server);
  const table = await huntOf(hunter);
  const after = table.state.match;
  const spectator = await tableOf(guestAt(server), after);
  await finishHunt(table);
  await huntOf(guestAt(server), { after });
  await huntOf(hunter, { after, listed: false });
  const next = await huntOf(hunter, { after });
  expect((await spectator.until(({ view }) => view.next)).view.next).toBe(next.state.match);
});
