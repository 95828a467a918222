import { fail } from '@lairlands/protocol';
import { expect, test, vi } from 'vitest';
import { openSession } from '../src/modes/openSession.ts';
import { conquest, hunt } from './fixtures.ts';

test('a disposed session leaves its table, keeps no timer and shows nothing more', () => {
  const { session, table, host, shown, order } = hunt();
  const leave = vi.spyOn(table, 'leave');
  order({ type: 'attack' });
  session.dispose();
  const last = shown();
  order({ type: 'attack' });
  expect(leave).toHaveBeenCalledOnce();
  expect(host.timers.size).toBe(0);
  expect(shown()).toBe(last);
});

test('two sessions share no queue, prediction or duty', async () => {
  const [one, other] = [conquest(undefined, 1), conquest(undefined, 1)];
  void one.orders.give({ type: 'endTurn' });
  one.duties.assign(one.settler.id, { type: 'work' });
  expect(other.session.commands.store.getState().sending).toBe(false);
  expect(other.duties.of(other.settler)).toBeUndefined();

  void other.orders.give({ type: 'move', unit: other.settler.id, at: 'f3' });
  one.session.dispose();
  expect(other.shown().viewerState.view.game?.units[other.settler.id]?.at).toBe('f3');
  expect(one.shown().viewerState).toBe(one.table.state);
  await other.answer();
  expect(other.shown().viewerState).toBe(other.table.state);
});

test('the commitment is noted at once, and the ending when it comes', () => {
  const { session, table, order } = hunt();
  expect(session.dice.read()).toMatchObject({ commitment: table.state.view.commitment });
  expect(session.dice.read().ending).toBeUndefined();
  while (!table.state.view.outcome) order({ type: 'attack' });
  expect(session.dice.read().ending).toBeDefined();
});

test('a pick that is sent again carries the same nonce', async () => {
  const { session, table } = hunt();
  const pick = vi.spyOn(table, 'pick').mockResolvedValue(fail('notSaved'));
  await session.dice.pick({ hero: 'thief', name: 'Ada' });
  await session.dice.pick({ hero: 'thief', name: 'Ada' });
  expect(pick.mock.calls[1]).toEqual(pick.mock.calls[0]);
});

test.each([{ rules: 99 }, { mode: 'joust' }])(
  'a match with %j, which this page lacks, is left with the cause',
  async (newer) => {
    const table = { state: { view: { ...hunt().table.state.view, ...newer } }, leave: vi.fn() };
    expect(await openSession(table)).toMatchObject({
      ok: false,
      message: expect.stringContaining('newer rules'),
    });
    expect(table.leave).toHaveBeenCalledOnce();
  },
);
