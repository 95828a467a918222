import { expect, test } from 'vitest';
import { afflict, guard, heal, pay, strike } from '../../src/fight/cards/shorthand.ts';
import { describeDuelAction, describeDuelCondition, narrateDuel } from '../../src/games/duel/pool/index.ts';
import { duelOf, SMALL_RULES } from './duelOf.ts';

test.each([
  [[strike(30, { per: 'die', rate: 5 })], '30 + 5 × die damage.'],
  [[pay(15), strike(50, { pierces: true })], 'Pay 15 HP; 50 damage, past Guard.'],
  [[strike(10, { times: 3 })], '3 × 10 damage.'],
  [[strike(10, { doubledBy: 'weak' })], '10 damage, doubled if your rival is Weak.'],
  [[strike(45, { per: 'wounds', rate: 0.25 })], '45 damage + ¼ of your rival’s missing HP.'],
  [[strike(5, { per: 'poisoned', rate: 2 })], '5 damage + 2 × your rival’s poison.'],
  [[strike(0, { per: 'burning' })], 'Damage equal to your rival’s Burning.'],
  [[afflict('open', 2)], 'Your rival is Open for 2 takes.'],
  [[afflict('stunned', 1, { on: 'self' })], 'You are Stunned.'],
  [[guard(35), afflict('barbed', 30, { on: 'self' })], '35 Guard; 30 Barbed.'],
  [[heal(60), { type: 'bank', face: 6 }], 'Regain 60 HP; an extra 6 in the next pool.'],
  [[{ type: 'raise', pips: -2 }], 'The dice left lose 2.'],
])('a card of %j reads “%s”', (effects, text) => {
  expect(describeDuelAction({ effects })).toBe(text);
});

test.each([
  [[afflict('stunned', 1, { on: 'self' })], 'They are Stunned.'],
  [[afflict('open', 2)], 'You are Open for 2 takes.'],
  [[strike(10, { doubledBy: 'weak' })], '10 damage, doubled if you are Weak.'],
  [[strike(90, { per: 'guard' })], '90 damage + their Guard.'],
  [[strike(0, { per: 'burning' })], 'Damage equal to your Burning.'],
])('the rival’s card of %j reads “%s”', (effects, text) => {
  expect(describeDuelAction({ effects }, { by: 'rival' })).toBe(text);
});

test('a spectator is never the “you” of a card', () => {
  const effects = [afflict('stunned', 1, { on: 'self' }), afflict('open', 1), strike(0, { per: 'burning' })];
  expect(describeDuelAction({ effects }, { by: 'watched' })).toBe(
    'They are Stunned; the rival is Open; damage equal to the rival’s Burning.',
  );
});

test('a card is worked out for a die, and says when it is swift', () => {
  const action = { effects: [strike(5, { per: 'die', rate: 3 })], swift: true };
  expect(describeDuelAction(action, { face: 5 })).toBe('20 damage; take again.');
});

test('a condition is counted in takes', () => {
  expect([1, 2].map((takes) => describeDuelCondition('weak', takes))).toEqual([
    'Blows deal half, in their next take.',
    'Blows deal half, in their next 2 takes.',
  ]);
});

test.each([
  [{ type: 'taken', who: 0, die: 2, action: 'bash' }, 'You take a 2 for Bash.'],
  [{ type: 'hurt', who: 0, by: 1, lost: 5, blocked: 0, hp: 95, guard: 0 }, 'Bob hits you for 5 (95 left).'],
  [{ type: 'afflicted', who: 0, condition: 'open', amount: 1, total: 1 }, 'You are Open for 1 take.'],
  [{ type: 'boutEnded', bout: 2, winner: 0 }, 'You win bout 2.'],
])('a player reads of themselves as “you” (%#)', (event, line) => {
  const nameOf = (seat) => (seat === 0 ? undefined : 'Bob');
  expect(narrateDuel(SMALL_RULES, duelOf({ dice: [1] }).state, event, nameOf)).toBe(line);
});
