import { fail } from '@lairlands/protocol';
import { expect, test, vi } from 'vitest';
import { conquestParts } from '../src/modes/conquest/session/conquestParts.ts';
import { conquest, settle, TestHost } from './fixtures.ts';

test('an order without dice shows before its answer, and once after it', async () => {
  const { orders, settler, table, shown, answer } = conquest();
  void orders.give({ type: 'move', unit: settler.id, at: 'f3' });
  expect(shown().viewerState.view.game?.units[settler.id]?.at).toBe('f3');
  expect(table.state.view.game?.units[settler.id]?.at).toBe(settler.at);
  await answer();
  expect(table.state.view.game?.units[settler.id]?.at).toBe('f3');
  expect(shown().viewerState).toBe(table.state);
});

test('such an order is sent only once it is on screen', async () => {
  const host = new TestHost();
  let paint = () => {};
  host.painted = () => new Promise((resolve) => (paint = resolve));
  const { orders, settler, table } = conquest(host);
  void orders.give({ type: 'move', unit: settler.id, at: 'f3' });
  await settle();
  expect(table.send).not.toHaveBeenCalled();
  paint();
  await settle();
  expect(table.send).toHaveBeenCalledOnce();
});

test('a refused order is taken off the screen, and told of', async () => {
  const { orders, settler, table, host, shown } = conquest();
  vi.mocked(table.send).mockResolvedValueOnce(fail('notSaved'));
  await orders.give({ type: 'move', unit: settler.id, at: 'f3' });
  expect(shown().viewerState.view.game?.units[settler.id]?.at).toBe(settler.at);
  expect(host.notices).toEqual([fail('notSaved').message]);
});

test('orders go out one at a time, each for its own place', async () => {
  const { session, orders, settler, table, host, answer } = conquest();
  void orders.give({ type: 'move', unit: settler.id, at: 'f3' });
  void orders.give({ type: 'act', unit: settler.id, at: 'f3' });
  await settle();
  expect(table.send).toHaveBeenCalledTimes(1);
  await answer();
  expect(session.commands.store.getState().sending).toBe(true);
  await answer();
  expect(session.commands.store.getState().sending).toBe(false);
  expect(table.state.view.game?.cities.f3?.owner).toBe('blue');
  expect(host.notices).toEqual([]);
});

test('a double click ends one turn, and nothing after it is predicted', async () => {
  const { orders, settler, table, shown, answer } = conquest();
  void orders.give({ type: 'endTurn' });
  void orders.give({ type: 'endTurn' });
  void orders.give({ type: 'move', unit: settler.id, at: 'f3' });
  expect(shown().viewerState).toBe(table.state);
  for (let each = 0; each < 3; each++) await answer();
  expect(vi.mocked(table.send).mock.calls).toMatchObject([
    [{ order: { type: 'endTurn' } }],
    [{ order: { type: 'move' } }],
  ]);
});

test('a command that throws does not block the next', async () => {
  const { session } = conquest();
  vi.spyOn(console, 'error').mockImplementationOnce(() => {});
  expect(await session.commands.send(() => Promise.reject(new Error('Broken')))).toBe(false);
  expect(await session.commands.send(async () => ({ ok: true }))).toBe(true);
});

test('a first-edition duty gives orders once a turn, and outlives a reload in the released format', () => {
  const host = new TestHost();
  const { session, duties, settler, start } = conquest(host, 1);
  expect(session.partsOf(conquestParts).duties).toBe(duties);
  duties.assign(settler.id, { type: 'march', to: 'a9', fresh: true });
  const entry = host.storage.tab.entry('lairlands-duties', { parse: (value) => value });
  expect(entry.read()).toEqual({
    state: { [`TESTCODE:${settler.id}`]: { type: 'march', to: 'a9', fresh: true } },
  });

  const reloaded = conquest(host, 1).duties;
  expect(reloaded.step(start, 1)).toMatchObject([{ type: 'move', unit: settler.id }]);
  expect(reloaded.step(start, 1)).toEqual([]);
});
