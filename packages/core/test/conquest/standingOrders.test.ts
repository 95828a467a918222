import { expect, test } from 'vitest';
import { nextTurn, stepOfDuty, threatsTo } from '../../src/games/conquest/advice/index.ts';
import { foreseeOrder, rulesOf } from '../../src/games/conquest/index.ts';
import { WORKER } from '../../src/games/conquest/units/index.ts';
import { gameOf } from '../../src/index.ts';
import { conquestFrom } from './conquestFrom.ts';

const SECOND = { rules: 2 };
const game = gameOf({ mode: 'conquest', ...SECOND });

function onDuty(drawing, settings = {}) {
  const match = conquestFrom(drawing, { ...SECOND, ...settings });
  return Object.assign(match, {
    march: (to, unit = 'b1') => match.play({ type: 'assign', unit, duty: { type: 'march', to } }),
    work: (unit = 'b1') => match.play({ type: 'assign', unit, duty: { type: 'work' } }),
    proceed: () => match.play({ type: 'proceed' }),
    where: (unit = 'b1') => match.state.units[unit].at,
    duty: (unit = 'b1') => match.view('blue').duties?.[unit],
  });
}

test('a march takes its first step at once, and each later one as the turn ends', () => {
  const match = onDuty('W . . .');
  match.march('d1');
  expect(match.where()).toBe('b1');
  match.endRound();
  expect(match.where()).toBe('b1');
  match.endTurn();
  expect([match.where(), match.duty()]).toEqual(['c1', { type: 'march', to: 'd1' }]);
});

test('a step that was asked for early is not taken again', () => {
  const match = onDuty('W . . . . .');
  match.march('f1');
  match.endRound();
  match.proceed();
  expect(match.proceed()).toEqual([]);
  match.endTurn();
  expect(match.where()).toBe('c1');
});

test('a turn that is passed for lack of time takes the steps too', () => {
  const match = onDuty('W . . .');
  match.march('d1');
  match.endRound();
  match.play(game.pass(match.view('blue')));
  expect([match.where(), match.state.active]).toEqual(['c1', 'red']);
});

test('an arrival is told for one turn', () => {
  const match = onDuty('W . .');
  match.march('c1');
  match.endRound(2);
  expect(match.duty()).toEqual({ type: 'ended', why: 'arrived' });
  match.endTurn();
  expect(match.duty()).toBeUndefined();
});

test('a march that would meet danger ends as the turn begins, and leaves the unit its move', () => {
  const match = onDuty('W . . . . w');
  match.march('d1');
  match.endTurn();
  match.move('f1', 'e1');
  match.endTurn();
  expect(match.duty()).toEqual({ type: 'ended', why: 'danger' });
  expect(match.unit('b1').orders).toBeUndefined();
});

test('a march does not stop for a decree that the enemy has yet to give', () => {
  const match = onDuty('W . . . . w', { red: { faction: 'barbarians' } });
  match.march('c1');
  expect(threatsTo(match.state, 'blue')).toContain('c1');
  match.endRound();
  match.proceed();
  expect([match.where(), match.duty()]).toEqual(['c1', { type: 'ended', why: 'arrived' }]);
});

test('a unit in danger walks on out of it, but a soldier who could strike waits for orders', () => {
  const endOf = (letter, settings) => {
    const { state } = onDuty(`w . ${letter} . . . . .`, settings);
    return stepOfDuty(state, state.units.b1, { type: 'march', to: 'h1' }).ends;
  };
  expect([endOf('K'), endOf('W'), endOf('K', { rules: 1 })]).toEqual([undefined, 'danger', 'danger']);
});

test('a Worker improves the land by its city until there is none left', () => {
  const match = onDuty('K+farm Cap+farm . ~');
  match.work();
  expect(match.state.improved.c1).toBe(true);
  match.endRound();
  expect(match.duty()).toEqual({ type: 'ended', why: 'noWork' });
});

test('a unit that is relieved stays where it is', () => {
  const match = onDuty('W . . .');
  match.march('d1');
  match.play({ type: 'assign', unit: 'b1' });
  match.endRound(2);
  expect([match.where(), match.duty()]).toEqual(['b1', undefined]);
});

test('an order by hand ends a duty, and its undo brings the duty back', () => {
  const match = onDuty('W . . .');
  match.march('d1');
  match.endRound();
  match.move('b1', 'a1');
  expect(match.duty()).toBeUndefined();
  match.undo();
  expect([match.where(), match.duty()]).toEqual(['b1', { type: 'march', to: 'd1' }]);
});

test('undoing a duty’s own step ends the duty', () => {
  const match = onDuty('W . . .');
  match.march('d1');
  match.undo();
  match.endRound();
  expect([match.where(), match.duty()]).toEqual(['a1', undefined]);
});

test('so does undoing the job with which a Worker retired', () => {
  const match = onDuty('K Cap');
  const { b1 } = match.state.units;
  match.state = { ...match.state, units: { b1: { ...b1, jobs: WORKER.jobs - 1 } } };
  match.work();
  expect(match.kinds('a1')).toEqual([]);
  match.undo();
  expect([match.kinds('a1'), match.duty()]).toEqual([['worker'], undefined]);
});

test('a unit keeps its duty when the enemy takes back its death', () => {
  const match = onDuty('. w W:1 . .');
  match.march('e1');
  match.endTurn();
  match.move('b1', 'c1');
  match.act('c1', 'd1');
  expect(match.duty()).toBeUndefined();
  match.undo();
  expect(match.duty()).toEqual({ type: 'march', to: 'e1' });
});

test.each([false, true])('to the rival and to spectators a march is a plain move (fog: %s)', (fog) => {
  const [marched, moved] = [onDuty('W . . w .', { fog }), onDuty('W . . w .', { fog })];
  marched.march('c1');
  moved.move('a1', 'b1');
  expect(marched.duty()).toEqual({ type: 'march', to: 'c1' });
  for (const viewer of [1, 'spectator'])
    expect(game.view(marched.state, viewer)).toEqual(game.view(moved.state, viewer));
  expect(marched.chronicle).toEqual(moved.chronicle);
});

test('standing orders are refused where they make no sense', () => {
  const match = onDuty('W . w');
  expect([match.work(), match.march('z9'), match.march('b1', 'r1')]).toEqual([
    'workersOnly',
    'offMap',
    'noSuchUnit',
  ]);
  expect(onDuty('W . w', { rules: 1 }).march('b1')).toBe('notInRules');
});

test('a player foresees from their view what each order will do to their units and duties', () => {
  const match = onDuty('W . . . K Cap .');
  const foreseenAndPlayed = (order) => {
    const { state } = foreseeOrder(match.view('blue'), order);
    match.play(order);
    const { units, duties } = match.view('blue');
    expect({ units: state.units, duties: state.duties }).toEqual({ units, duties });
  };
  foreseenAndPlayed({ type: 'assign', unit: 'b1', duty: { type: 'march', to: 'g1' } });
  foreseenAndPlayed({ type: 'assign', unit: 'b2', duty: { type: 'work' } });
  match.endRound();
  foreseenAndPlayed({ type: 'move', unit: 'b1', at: 'a1' });
  foreseenAndPlayed({ type: 'proceed' });
});

test('an order that rolls dice, or is refused, is not foreseen', () => {
  const view = onDuty('H ogre .').view('blue');
  expect(foreseeOrder(view, { type: 'fight', unit: 'b1', at: 'b1' })).toBe('dice');
  expect(foreseeOrder(view, { type: 'move', unit: 'b1', at: 'b1' })).toBeUndefined();
});

test.each(['blue', 'red'])('the next turn is foreseen as it comes, when %s starts', (starter) => {
  const match = onDuty('W Cap . . cap w .', { starter });
  match.endTurn();
  match.move('f1', 'g1');
  const { round, active, sides, units, cities } = nextTurn(match.view('blue'), 'blue');
  match.endTurn();
  const real = match.view('blue');
  expect([round, active, sides, units, cities]).toEqual([
    real.round,
    real.active,
    real.sides,
    real.units,
    real.cities,
  ]);
});

test('a new age brings the decree back, and the last round leaves its starter no next turn', () => {
  const { ages, lastRound } = rulesOf(SECOND);
  const waitingIn = (round) =>
    nextTurn(onDuty('Cap . cap', { round, active: 'red', blue: { decree: 'spent' } }).view('blue'), 'blue');
  expect(waitingIn(ages.rounds - 1).sides.blue.decree).toBe('spent');
  expect(waitingIn(ages.rounds).sides.blue.decree).toBeUndefined();
  expect(waitingIn(lastRound)).toBeUndefined();
});
