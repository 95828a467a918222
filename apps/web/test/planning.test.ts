import { refuse } from '@lairlands/core';
import { type Conquest, rulesOf } from '@lairlands/core/conquest';
import { nextTurn } from '@lairlands/core/conquest/advice';
import { artRow, artsOf } from '@lairlands/core/conquest/arts';
import { fail } from '@lairlands/protocol';
import { expect, test, vi } from 'vitest';
import type { MapOrder } from '../src/modes/conquest/foresight.ts';
import { review } from '../src/modes/conquest/plan/steps.ts';
import { stepsFor } from '../src/modes/conquest/session/Planner.ts';
import { conquestAt, settle, TestHost } from './fixtures.ts';
import { openField } from './openField.ts';

const move = (unit: string, at: string) => ({ type: 'move', unit, at }) as const;
const act = (unit: string, at: string) => ({ type: 'act', unit, at }) as const;

/** Blue waits for red's turn to end. */
function waiting(position: Conquest, host = new TestHost()) {
  const seat = conquestAt({ ...position, active: 'red' }, host);
  const { planner, table } = seat;
  const game = () => table.state.view.game as Conquest;
  const turn = () => nextTurn(game(), 'blue') ?? game();
  const steps = () => stepsFor(planner.store.getState().draft, turn());
  return {
    ...seat,
    game,
    plan: (...orders: MapOrder[]) => planner.add(turn(), orders),
    words: () => steps().map(({ words }) => words),
    held: () => review(turn(), steps()).verdicts.map(({ held }) => held),
    /** Ends red's turn after these orders, and gives the plan. Returns what was sent and why the rest was not. */
    async giveAfter(...orders: MapOrder[]) {
      for (const order of [...orders, { type: 'endTurn' } as const]) expect(seat.rival(order).ok).toBe(true);
      void planner.give();
      while (planner.store.getState().giving) await seat.answer();
      return {
        sent: vi.mocked(table.send).mock.calls.map(([command]) => 'order' in command && command.order),
        held: planner.store.getState().report?.held.map(({ held }) => held),
      };
    },
  };
}

test('each order is planned on top of the last, and none is sent before the plan is given', async () => {
  const seat = waiting(openField([['settler', 'd4']]));
  const [art = 'spears'] = artsOf(seat.game());
  const orders: MapOrder[] = [
    move('b1', 'e5'),
    act('b1', 'e5'),
    { type: 'learn', art },
    { type: 'recruit', at: 'a1', kind: 'warrior' },
    { type: 'assign', unit: 'b2', duty: { type: 'march', to: 'a6' } },
  ];
  for (const order of orders) seat.plan(order);
  await settle();
  expect(seat.words()).toEqual([
    'Settler moves to e5',
    'Settler founds a city on e5',
    `Learn ${artRow(seat.game(), art).title}`,
    `Recruit in ${seat.game().cities.a1?.name}: Warrior`,
    'Warrior marches to a6',
  ]);
  expect(seat.table.send).not.toHaveBeenCalled();

  expect(await seat.giveAfter()).toEqual({ sent: orders, held: [] });
  expect([seat.game().cities.e5?.owner, seat.words(), seat.host.notices]).toEqual(['blue', [], []]);
});

test('an order that the rules would refuse is not planned', () => {
  const seat = waiting(openField([['warrior', 'd4']]));
  seat.plan(move('b1', 'h8'));
  seat.plan({ type: 'endTurn' });
  expect(seat.words()).toEqual([]);
});

test('a step that needs a dropped one is held back, until the unit is given another', () => {
  const seat = waiting(openField([['settler', 'd4']]));
  seat.plan(move('b1', 'e5'));
  seat.plan(act('b1', 'e5'));
  seat.planner.drop(0);
  expect(seat.held()).toEqual(['The unit is not on e5 to begin it.']);
  seat.plan(move('b1', 'e4'));
  expect(seat.words()).toEqual(['Settler moves to e4']);
});

test('an attack follows a target that is still in reach', async () => {
  const seat = waiting(openField([['archer', 'd4']], [['warrior', 'f4']]));
  seat.plan(act('b1', 'f4'));
  expect(await seat.giveAfter(move('r1', 'f5'))).toEqual({ sent: [act('b1', 'f5')], held: [] });
});

test('it neither chases one that is not, nor strikes whoever took its place', async () => {
  const seat = waiting(
    openField(
      [['archer', 'd4']],
      [
        ['warrior', 'f4'],
        ['warrior', 'f5'],
      ],
    ),
  );
  seat.plan(act('b1', 'f4'));
  expect(await seat.giveAfter(move('r1', 'g4'), move('r2', 'f4'))).toEqual({
    sent: [],
    held: ['Its target has moved to g4.'],
  });
});

test('a unit does not walk to a target that has come to it', async () => {
  const seat = waiting(openField([['warrior', 'd4']], [['warrior', 'f4']]));
  seat.plan(move('b1', 'e4'), act('b1', 'f4'));
  expect((await seat.giveAfter(move('r1', 'e4'))).sent).toEqual([act('b1', 'e4')]);
});

test('an attack follows a wild along the step that it showed', async () => {
  const position = openField([['archer', 'd4']], [], { wilds: [['ogre', 'f4']] });
  const wild = position.wilds?.f4;
  const seat = waiting({ ...position, wilds: wild && { f4: { ...wild, to: 'f3' } } });
  seat.plan(act('b1', 'f4'));
  expect((await seat.giveAfter()).sent).toEqual([act('b1', 'f3')]);
});

test('a move into new danger is held back, and one into danger that was in sight is not', async () => {
  const seat = waiting(
    openField(
      [
        ['warrior', 'c2'],
        ['warrior', 'c9'],
      ],
      [
        ['warrior', 'g2'],
        ['warrior', 'f9'],
      ],
    ),
  );
  seat.plan(move('b1', 'd2'));
  seat.plan(move('b2', 'd9'));
  expect(await seat.giveAfter(move('r1', 'f2'))).toEqual({
    sent: [move('b2', 'd9')],
    held: ['There is new danger on d2.'],
  });
});

test('a move is held back if someone has come onto its tile, or its unit has fallen', async () => {
  const seat = waiting(
    openField(
      [
        ['warrior', 'c2'],
        ['worker', 'c9', 0.01],
      ],
      [
        ['worker', 'e2'],
        ['warrior', 'd9'],
      ],
    ),
  );
  seat.plan(move('b1', 'd2'));
  seat.plan(move('b2', 'b9'));
  expect(await seat.giveAfter(move('r1', 'd2'), act('r2', 'c9'))).toEqual({
    sent: [],
    held: ['What is on d2 has changed.', 'The unit is not on the map.'],
  });
});

test('an order that the rules have come to refuse is held back with their reason', async () => {
  const seat = waiting(openField([['warrior', 'c2']], [['warrior', 'e2']]));
  seat.plan(move('b1', 'd2'));
  expect((await seat.giveAfter(move('r1', 'd2'))).held).toEqual([refuse('enemyArmy').message]);
});

test('a lair fight is begun after all else', async () => {
  const seat = waiting(
    openField(
      [
        ['hero', 'd4'],
        ['warrior', 'c9'],
      ],
      [],
      { lairs: [['ogre', 'f4']] },
    ),
  );
  const fight = { type: 'fight', unit: 'b1', at: 'f4' } as const;
  seat.plan(move('b1', 'e4'), fight);
  seat.plan(move('b2', 'd9'));
  expect((await seat.giveAfter()).sent).toEqual([move('b1', 'e4'), move('b2', 'd9'), fight]);
  expect(seat.game().foray).toBeDefined();
});

test('what the server did not take stays in the plan', async () => {
  const seat = waiting(
    openField([
      ['warrior', 'c2'],
      ['warrior', 'c9'],
    ]),
  );
  seat.plan(move('b1', 'd2'));
  seat.plan(move('b2', 'd9'));
  vi.mocked(seat.table.send).mockResolvedValueOnce(fail('notSaved'));
  await seat.giveAfter();
  expect(seat.words()).toEqual(['Warrior moves to d2', 'Warrior moves to d9']);
});

test('a plan outlives a reload, and lapses with its turn', () => {
  const position = openField([['archer', 'd4']], [['warrior', 'f4']]);
  const { plan, host } = waiting(position);
  plan(act('b1', 'f4'));
  const reloaded = waiting(position, host);
  expect([reloaded.words(), reloaded.held()]).toEqual([['Archer attacks the Warrior at f4'], [undefined]]);
  expect(waiting({ ...position, round: position.round + 1 }, host).words()).toEqual([]);
});

test('a stored plan that is damaged is no plan', () => {
  const host = new TestHost();
  const entry = host.storage.local.entry('lairlands-plans', { parse: (value) => value });
  entry.write([{ seat: 'TESTCODE-0', round: 3, steps: [{ orders: [{ type: 'teleport' }] }] }]);
  expect(waiting(openField([]), host).words()).toEqual([]);
});

test('in the first edition a planned march goes to the tab', async () => {
  const position = openField(
    [
      ['warrior', 'c2'],
      ['warrior', 'c9'],
    ],
    [],
    { rules: undefined },
  );
  const seat = waiting({ ...position, gloryGoal: rulesOf(position).gloryGoal?.[11] });
  seat.plan({ type: 'assign', unit: 'b1', duty: { type: 'march', to: 'h2' } });
  seat.plan(move('b2', 'd9'));
  expect(await seat.giveAfter()).toEqual({ sent: [move('b2', 'd9')], held: [] });
  expect(seat.duties.step(seat.game(), 5)).toEqual([move('b1', 'd2')]);
});
