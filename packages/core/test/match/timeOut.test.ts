import { expect, test } from 'vitest';
import { advance, deadlineOf, openMatch, SECOND, viewOf } from '../../src/index.ts';
import { conquestFrom } from '../conquest/conquestFrom.ts';

const players = [
  { guest: 'ann', name: 'Ann' },
  { guest: 'bob', name: 'Bob' },
];

function table(options = {}) {
  const opened = openMatch(
    { mode: 'conquest', options: { size: 11, ...options }, listed: true, clock: 60 },
    'ab'.repeat(32),
    players,
  );
  const { state: game } = conquestFrom('H ogre . . . . . h', { ...options, blue: { hero: 'thief' } });
  const it = {
    match: { ...opened.match, game, deadline: 60 * SECOND },
    send(command, now = 0) {
      const result = advance(it.match, players[0], command, now);
      if (result.ok) it.match = result.match;
      return result.code ?? result.events;
    },
    order: (order) => it.send({ type: 'order', order, place: viewOf(it.match, 0).place }),
    fight: () => it.order({ type: 'fight', unit: Object.keys(game.units)[0], at: 'b1' }),
  };
  return it;
}

test('a lair fight adds 30 seconds, once a turn', () => {
  const it = table();
  it.fight();
  it.order({ type: 'undo' });
  it.fight();
  expect([deadlineOf(it.match), viewOf(it.match, 1).deadline]).toEqual([90 * SECOND, 90 * SECOND]);
  expect(it.send({ type: 'timeOut' }, 90 * SECOND - 1)).toBe('notDue');
});

test('under fog the added time does not betray the fight', () => {
  const it = table({ fog: true });
  const before = viewOf(it.match, 1);
  it.fight();
  expect([viewOf(it.match, 0).deadline, viewOf(it.match, 1)]).toEqual([90 * SECOND, before]);
});

test('a timeout in a lair finishes the round with plain attacks, withdraws and ends the turn', () => {
  const it = table();
  it.fight();
  it.order({ type: 'battle', choice: 'attack' });
  const events = it.send({ type: 'timeOut' }, 90 * SECOND);
  const blows = events.flatMap(({ blow }) => blow ?? []);
  expect(
    blows.filter(({ type, who }) =>
      type === 'missed' ? who === 'hero' : type === 'wounded' && who === 'monster',
    ),
  ).toHaveLength(2);
  expect([events[0].type, blows.at(-1).result, it.match.game.active, deadlineOf(it.match)]).toEqual([
    'timedOut',
    'fled',
    'red',
    150 * SECOND,
  ]);
});
