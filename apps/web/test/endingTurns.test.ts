import type { Conquest, Duties } from '@lairlands/core/conquest';
import { unitsOf } from '@lairlands/core/conquest/units';
import { expect, test } from 'vitest';
import { dueUnits, followUpOf, reminderOf } from '../src/modes/conquest/reminders.ts';
import { conquestAt } from './fixtures.ts';
import { openField } from './openField.ts';

const remind = (state: Conquest, heard: readonly string[] = []) =>
  reminderOf(state, unitsOf(state, 'blue'), new Set(heard));

test('a unit with no orders is brought up once where it stands, and a resting one never', () => {
  const state = openField([
    ['warrior', 'c2'],
    ['warrior', 'c9', 0.5],
  ]);
  const first = remind(state);
  expect(first?.words).toBe('1 unit has no orders');
  expect(remind(state, first?.about)).toBeUndefined();
  expect(remind(openField([['warrior', 'd2']]), first?.about)).toBeDefined();
});

test('a guard is brought up again when it has a target', () => {
  const heard = remind(openField([['warrior', 'c2']]))?.about;
  expect(remind(openField([['warrior', 'c2']], [['worker', 'd2']]), heard)).toBeDefined();
});

test('so is a gift that waits, once', () => {
  const field = openField([]);
  const state = { ...field, sides: { ...field.sides, blue: { ...field.sides.blue, level: 1 } } };
  expect(remind(state)?.words).toBe('A gift waits');
  expect(remind(state, remind(state)?.about)).toBeUndefined();
});

test('the turn is held only for an arrival that leaves the unit something to do', () => {
  const marching = (duties: Duties) => ({
    ...openField([
      ['settler', 'd4'],
      ['warrior', 'c9'],
    ]),
    duties,
  });
  const underWay = marching({ b1: { type: 'march', to: 'j4' }, b2: { type: 'march', to: 'd9' } });
  expect([dueUnits(underWay).length, followUpOf(underWay)]).toEqual([2, undefined]);
  expect(followUpOf(marching({ b1: { type: 'march', to: 'e5' } }))).toMatchObject({ id: 'b1', at: 'e5' });
});

test('a march shows before its answer, and the tab keeps nothing of it', async () => {
  const state = openField([['warrior', 'c2']]);
  const { give, duties, shown, table, answer } = conquestAt(state);
  const duty = { type: 'march', to: 'h2' } as const;
  void give(state, { type: 'assign', unit: 'b1', duty });
  const marching = { units: { b1: { at: 'd2' } }, duties: { b1: duty } };
  expect(shown().viewerState.view.game).toMatchObject(marching);
  await answer();
  expect(table.state.view.game).toMatchObject(marching);
  expect(duties.store.getState()).toEqual({});
});
