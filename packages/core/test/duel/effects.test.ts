import { describe, expect, test } from 'vitest';
import { afflict, guard, heal, pay, strike } from '../../src/fight/cards/shorthand.ts';
import { card, duelOf } from './duelOf.ts';

/** Ada has a skill with these effects. */
function skilled(effects, { ada, swift, ...position } = {}) {
  const skill = card('Skill', effects, { swift });
  return duelOf({ dice: [1, 2, 2, 2, 2, 4, 6], ...position, ada: { ...ada, skill } });
}

describe('a condition', () => {
  test('Open: half as much again from the rival’s next takes, however they are spent', () => {
    const duel = skilled([strike(10), afflict('open', 2)]);
    expect(duel.take(1, 'skill').slice(1)).toEqual([
      'Ada hits Bob for 10 (90 left).',
      'Bob is Open for 2 takes.',
    ]);
    duel.take(2, 'attack');
    expect(duel.take(2, 'attack')[1]).toBe('Ada hits Bob for 30 (60 left).');
    duel.take(2, 'attack');
    expect(duel.bob.open).toBe(1);
    duel.take(2, 'guard');
    expect(duel.bob.open).toBe(0);
  });

  test('Weak: half damage, rounded down, in one’s own next takes', () => {
    const duel = skilled([strike(25)], { ada: { weak: 1 } });
    expect(duel.take(1, 'skill')[1]).toBe('Ada hits Bob for 12 (88 left).');
    duel.take(2, 'attack');
    expect(duel.take(2, 'attack')[1]).toBe('Ada hits Bob for 20 (68 left).');
  });

  test('Open and Weak are renewed, and do not add up', () => {
    const duel = skilled([afflict('weak', 2)], { bob: { weak: 1 } });
    expect(duel.take(1, 'skill')[1]).toBe('Bob is Weak for 2 takes.');
  });

  test('Stunned: the next take must be the lowest die', () => {
    const duel = skilled([afflict('stunned', 1)]);
    duel.take(1, 'skill');
    expect(duel.take(6, 'attack')).toBe('stunned');
    duel.take(2, 'attack');
    duel.take(2, 'guard');
    expect(duel.take(6, 'attack')[0]).toBe('Bob takes a 6 for Attack.');
  });

  test('Stunned by one’s own last take, it holds into the next pool', () => {
    const duel = skilled([afflict('stunned', 1, { on: 'self' })], {
      dice: [6],
      opener: 1,
      rolls: [2, 3, 4, 5],
    });
    duel.take(6, 'skill');
    expect(duel.take(5, 'attack')).toBe('stunned');
  });

  test('Burning: it burns after each of one’s own takes and then halves, and Guard stops it', () => {
    const duel = skilled([afflict('burning', 21)]);
    expect(duel.take(1, 'skill').slice(1)).toEqual(['Bob is Burning (21).']);
    expect(duel.take(2, 'guard').at(-1)).toBe('Fire burns Bob for 11 (10 stopped, 89 left).');
    duel.take(2, 'guard');
    expect(duel.take(2, 'attack').at(-1)).toBe('Fire burns Bob for 10 (79 left).');
  });

  test('Poisoned: it adds up, never fades, and passes Guard', () => {
    const duel = skilled([afflict('poisoned', 5)], { bob: { poisoned: 3 } });
    duel.take(1, 'skill');
    expect(duel.take(2, 'guard').at(-1)).toBe('Poison hurts Bob for 8 (92 left).');
    duel.take(2, 'guard');
    expect(duel.take(2, 'guard').at(-1)).toBe('Poison hurts Bob for 8 (84 left).');
  });

  test('Barbed: each blow cuts its striker, until the pool is empty', () => {
    const duel = skilled([strike(5, { times: 2 })], { dice: [1], bob: { barbed: 4, guard: 50 } });
    expect(duel.take(1, 'skill').slice(1, -1)).toEqual([
      'Ada hits Bob, and Guard stops all 5.',
      'Barbs cut Ada for 4 (96 left).',
      'Ada hits Bob, and Guard stops all 5.',
      'Barbs cut Ada for 4 (92 left).',
    ]);
    expect(duel.bob.barbed).toBe(0);
  });

  test.each([
    ['poison', { ada: { hp: 3, poisoned: 3 } }],
    ['fire', { ada: { hp: 3, burning: 3 } }],
    ['barbs', { ada: { hp: 3 }, bob: { barbed: 3 } }],
  ])('%s can lose a hero the bout in their own take, unless the rival falls first', (_, { ada, bob }) => {
    const strikeAt = (hp) => duelOf({ dice: [2, 2], ada, bob: { ...bob, hp } }).take(2, 'attack');
    expect(strikeAt(21).slice(-3, -1)).toEqual(['Ada falls.', 'Bob wins bout 1.']);
    expect(strikeAt(20).slice(-3, -1)).toEqual(['Bob falls.', 'Ada wins bout 1.']);
  });
});

describe('a blow', () => {
  const spent = Array(2).fill({ die: 1, action: 'guard' });
  test.each([
    ['die', {}, 2],
    ['guard', { ada: { guard: 20 } }, 10],
    ['spent', { ada: { spent }, bob: { spent: [...spent, ...spent] } }, 1],
    ['ownWounds', { ada: { hp: 70 } }, 15],
    ['wounds', { bob: { hp: 59 } }, 20],
    ['burning', { bob: { burning: 8 } }, 4],
    ['poisoned', { bob: { poisoned: 6 } }, 3],
  ])('can grow with %s', (per, position, growth) => {
    const duel = skilled([strike(10, { per, rate: 0.5 })], position);
    duel.take(4, 'skill');
    expect(duel.bob.lost).toBe(10 + growth);
  });

  test('can pass Guard, and leaves it standing', () => {
    const duel = skilled([strike(30, { pierces: true })], { bob: { guard: 50 } });
    duel.take(1, 'skill');
    expect(duel.bob).toMatchObject({ hp: 70, guard: 50 });
  });

  test('can be doubled by a condition', () => {
    const blow = (bob) => skilled([strike(10, { doubledBy: 'weak' })], { bob }).take(1, 'skill')[1];
    expect([blow({}), blow({ weak: 1 })]).toEqual([
      'Ada hits Bob for 10 (90 left).',
      'Ada hits Bob for 20 (80 left).',
    ]);
  });

  test('that fells the rival ends its card', () => {
    const duel = skilled([strike(100, { times: 2 }), guard(5)], { swift: true });
    expect(duel.take(1, 'skill').slice(1, 4)).toEqual([
      'Ada hits Bob for 100 (0 left).',
      'Bob falls.',
      'Ada wins bout 1.',
    ]);
  });
});

describe('HP', () => {
  test('is regained only up to the whole', () => {
    expect(skilled([heal(30)], { ada: { hp: 90 } }).take(1, 'skill')[1]).toBe('Ada regains 10 HP (100).');
    expect(skilled([heal(30)]).take(1, 'skill')).toHaveLength(1);
  });

  test('is paid past Guard, and never with the last of it', () => {
    const paying = (hp) => skilled([pay(15)], { ada: { hp, guard: 50 } }).take(1, 'skill');
    expect([paying(16)[1], paying(15)]).toEqual(['Ada pays 15 HP (1 left).', 'tooWeak']);
  });
});

describe('the dice that are left', () => {
  test.each([
    [{ type: 'raise', pips: -2 }, [1, 2, 4]],
    [{ type: 'raise', pips: 1 }, [3, 5, 6]],
    [{ type: 'topple' }, [1, 2, 4]],
    [{ type: 'gain', faces: [1, 5] }, [1, 2, 4, 5, 6]],
    [{ type: 'reshape', into: 'opposite' }, [2, 4, 4, 6]],
    [{ type: 'reshape', into: 'halves' }, [1, 2, 2, 4, 6]],
    [{ type: 'reshape', into: 'lower' }, [2, 2, 4, 6]],
  ])('are changed for both players by %j', (effect, dice) => {
    const duel = skilled([effect], { dice: [2, 3, 4, 6] });
    expect(duel.take(3, 'skill')[1]).toBe(`Dice left: ${dice.join(', ')}.`);
    expect([duel.state.dice, duel.onTurn]).toEqual([dice, 'Bob']);
  });

  test('are not told of if they stay as they were', () => {
    expect(skilled([{ type: 'topple' }], { dice: [1, 1] }).take(1, 'skill')).toHaveLength(1);
  });

  test('keep the pool going if the last die comes back', () => {
    const duel = skilled([{ type: 'reshape', into: 'opposite' }], { dice: [1] });
    duel.take(1, 'skill');
    expect(duel.state).toMatchObject({ pool: 1, dice: [6] });
  });

  test('are joined in the next pool by a die that was put by', () => {
    const duel = skilled([{ type: 'bank', face: 3 }], { dice: [1, 1], rolls: [5, 1, 5, 2] });
    expect(duel.take(1, 'skill')[1]).toBe('A 3 is put by for the next pool.');
    expect(duel.take(1, 'guard').at(-1)).toBe('Pool 2: 1, 2, 3, 5, 5. Bob takes first.');
    expect(duel.state.banked).toEqual([]);
  });
});

describe('a swift action', () => {
  test('gives its player the next die too, as a turn of its own', () => {
    const duel = skilled([strike(5)], { swift: true, turn: 3 });
    expect(duel.take(1, 'skill').at(-1)).toBe('Ada takes again.');
    expect(duel.game.turn(duel.state)).toEqual({ number: 4, seat: 0 });
  });

  test('does not reach into the next pool', () => {
    const duel = skilled([strike(5)], { swift: true, dice: [1] });
    expect(duel.take(1, 'skill')).not.toContain('Ada takes again.');
    expect(duel.onTurn).toBe('Bob');
  });
});
