import { expect, test } from 'vitest';
import { hunt } from './fixtures.ts';

const ATTACK = { type: 'attack' } as const;

test('an update shows blow by blow, and ends on the table’s state', () => {
  const { table, host, shown, order } = hunt();
  order(ATTACK);
  order(ATTACK);
  const lengths = [];
  while (shown().playing) {
    if (!shown().coming) lengths.push(shown().viewerState.chronicle.length);
    expect(host.tick()).toBeGreaterThan(0);
  }
  expect(lengths.length).toBeGreaterThan(1);
  expect(lengths).toEqual([...new Set(lengths)].sort((one, other) => one - other));
  expect(shown().viewerState).toBe(table.state);
});

test('the tempo scales each frame', () => {
  const [usual, fast] = [hunt(), hunt()];
  fast.host.factor = 0.5;
  for (const each of [usual, fast]) each.order(ATTACK);
  expect(fast.host.tick()).toBe((usual.host.tick() ?? 0) / 2);
});

test.each([
  ['a hidden tab', { hidden: true }],
  ['reduced motion', { factor: 0 }],
])('%s gets no frames', (_, change) => {
  const { table, host, shown, order } = hunt();
  Object.assign(host, change);
  order(ATTACK);
  expect(shown()).toMatchObject({ viewerState: table.state, playing: false });
  expect(host.timers.size).toBe(0);
});

test('skipping shows the present, and makes history of what was skipped', () => {
  const { session, table, shown, order } = hunt();
  order(ATTACK);
  session.playback.skipAhead();
  expect(shown()).toEqual({
    viewerState: table.state,
    playing: false,
    history: table.state.chronicle.length,
  });
});

test('a resync drops the frames that were waiting', () => {
  const { table, host, shown, order } = hunt();
  order(ATTACK);
  table.update({ ...table.state, watching: 3 });
  expect(shown()).toEqual({
    viewerState: table.state,
    playing: false,
    history: table.state.chronicle.length,
  });
  expect(host.timers.size).toBe(0);
});

test('the past stays on screen while the match goes on', () => {
  const { session, table, shown, order } = hunt();
  const past = table.state;
  session.playback.lookBack(past);
  order(ATTACK);
  expect(shown().viewerState).toBe(past);
  session.playback.lookBack(undefined);
  expect(shown().viewerState).toBe(table.state);
});

test('a strike is wound up for before its wound or its words show', () => {
  const { table, host, shown, order } = hunt();
  const before = table.state;
  order(ATTACK);
  expect(shown().coming).toBe(table.state.chronicle[before.chronicle.length]);
  expect(shown().viewerState.chronicle).toEqual(before.chronicle);
  expect(shown().viewerState.view.game?.monster).toEqual(before.view.game?.monster);
  host.tick();
  expect(shown().coming).toBeUndefined();
  expect(shown().viewerState.chronicle).toHaveLength(before.chronicle.length + 1);
});
