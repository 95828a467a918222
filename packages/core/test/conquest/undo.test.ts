import { expect, test } from 'vitest';
import { MISS, NO_SKILL } from '../scriptedDice.ts';
import { conquestFrom, RULES } from './conquestFrom.ts';

test('undo takes back orders newest first, with all that came of them', () => {
  const match = conquestFrom('Cap W . h:1 S', { blue: { gold: 99, faction: 'barbarians' } });
  const views = [];
  for (const give of [
    () => match.move('b1', 'c1'),
    () => match.act('c1', 'd1'),
    () => match.act('e1'),
    () => match.recruit('a1', 'archer'),
    () => match.disband('c1'),
  ]) {
    views.push(match.view('blue'));
    give();
  }
  for (const view of views.toReversed()) {
    expect(match.undo()).toEqual(['Blue takes back an order.']);
    expect(match.view('blue')).toEqual(view);
  }
  expect(match.undo()).toBe('nothingToUndo');
});

test('the end of a turn is final', () => {
  const match = conquestFrom('W . w');
  match.move('a1', 'b1');
  match.endTurn();
  expect(match.undo()).toBe('nothingToUndo');
});

test('entering a lair can be undone until dice are rolled, which makes all before it final too', () => {
  const match = conquestFrom('H . gremlin');
  match.move('a1', 'b1');
  match.fight('b1', 'c1');
  match.undo();
  expect(match.state.fight).toBeUndefined();
  match.fight('b1', 'c1');
  match.battle('attack', MISS, NO_SKILL, MISS);
  expect(match.undo()).toBe('nothingToUndo');
});

test('an order that lifts fog is final, and one that does not is not', () => {
  const match = conquestFrom('. W . W . . . .', { fog: true });
  match.move('b1', 'c1');
  expect(match.view('blue').canUndo).toBe(true);
  match.move('d1', 'e1');
  expect([match.view('blue').canUndo, match.undo()]).toEqual([undefined, 'nothingToUndo']);
});

test('a turn has only so many undos', () => {
  const match = conquestFrom('W .');
  const answers = Array.from(
    { length: RULES.undosPerTurn + 1 },
    () => match.move('a1', 'b1') && match.undo(),
  );
  expect(answers.indexOf('undoneEnough')).toBe(RULES.undosPerTurn);
});
