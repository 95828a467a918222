import { expect, test } from 'vitest';
import { conquestFrom, RULES } from './conquestFrom.ts';

const GOAL = RULES.gloryGoal[13];

test('military captures a city or shrine when its next turn begins; civilians do not', () => {
  const match = conquestFrom('W+city A+shrine K+city');
  match.endTurn();
  expect(match.state.cities.a1.owner).toBe('red');
  expect(match.endTurn()).toEqual(
    expect.arrayContaining(['Blue captures Town.', 'Blue claims the shrine at b1.']),
  );
  expect([match.state.cities.c1.owner, match.side('blue').glory]).toEqual([
    'red',
    RULES.glory.city + RULES.glory.shrine,
  ]);
});

test('a city that was not held when the turn began cannot recruit in it', () => {
  const match = conquestFrom('W+city', { blue: { gold: 99 } });
  match.endRound();
  expect(match.recruit('a1', 'worker')).toBe('cityBusy');
  match.endRound();
  expect(match.recruit('a1', 'worker')).toEqual(['Town recruits a Worker.']);
});

test('the enemy has one turn to answer', () => {
  const match = conquestFrom('W:1+city w');
  match.act('a1', 'b1');
  match.endTurn();
  match.act('b1', 'a1');
  match.endTurn();
  expect(match.state.cities.a1.owner).toBe('red');
});

test('a capital falls when enough turns in a row begin with it held', () => {
  const match = conquestFrom('W+cap');
  match.endRound(RULES.siegeTurns - 1);
  expect(match.state.outcome).toBeUndefined();
  match.endRound();
  expect([match.state.outcome, match.endTurn()]).toEqual([{ winner: 0, reason: 'capital' }, 'matchOver']);
});

test('a siege that is broken starts over', () => {
  const match = conquestFrom('W+cap .');
  match.endRound(RULES.siegeTurns - 1);
  match.move('a1', 'b1');
  match.endRound();
  match.move('b1', 'a1');
  match.endRound();
  expect([match.state.outcome, match.side('red').siege]).toEqual([undefined, 1]);
});

test.each([
  [1, GOAL, GOAL - 1, { winner: 0, reason: 'glory' }],
  [1, GOAL, GOAL + 1, { winner: 1, reason: 'glory' }],
  [1, GOAL, GOAL, undefined],
  [RULES.lastRound - 1, GOAL - 1, 0, undefined],
  [RULES.lastRound, 3, 4, { winner: 1, reason: 'roundLimit' }],
  [RULES.lastRound, 4, 4, { reason: 'roundLimit' }],
])('round %i ending at %i to %i glory gives %j', (round, blue, red, outcome) => {
  const match = conquestFrom('.', { round, blue: { glory: blue }, red: { glory: red } });
  match.endTurn();
  expect(match.state.outcome).toBeUndefined();
  match.endTurn();
  expect(match.state.outcome).toEqual(outcome);
});
