import { describe, expect, test } from 'vitest';
import { pay, strike } from '../../src/fight/cards/shorthand.ts';
import { card, duelOf, newDuel } from './duelOf.ts';

describe('the draft', () => {
  test('the dice choose who drafts first, and which three techniques are laid out', () => {
    const duel = newDuel({ rolls: [1, 6, 0, 2] });
    expect(duel.opening).toEqual(['Bout 1 · Bob drafts first.']);
    expect(duel.state.offer).toEqual(['focus', 'sunder', 'roar']);
  });

  test('each takes one, and whoever drafts second takes second, with some Guard for it', () => {
    const duel = newDuel({ starter: 0, rolls: [0, 0, 0, 0, 0, 0, 0, 5, 2, 6, 2] });
    expect(duel.draft('bash')).toEqual(['Ada drafts Bash.']);
    expect(duel.state.offer).toEqual(['sunder', 'cleave']);
    expect(duel.draft('cleave')).toEqual([
      'Bob drafts Cleave.',
      'Bob gains 7 Guard.',
      'Pool 1: 2, 2, 5, 6. Ada takes first.',
    ]);
    expect([duel.ada.techniques, duel.bob.techniques, duel.state.offer]).toEqual([['bash'], ['cleave'], []]);
  });

  test('only what is laid out can be drafted, and no die is taken before both have', () => {
    const duel = newDuel({ starter: 0 });
    expect([duel.draft('focus'), duel.take(1, 'guard')]).toEqual(['noSuchOffer', 'draftGoesOn']);
    duel.draft('bash');
    expect(duel.draft('bash')).toBe('noSuchOffer');
    duel.draft('sunder');
    expect(duel.draft('cleave')).toBe('draftOver');
  });
});

describe('a pool', () => {
  test('the players take turns, and a die that one takes is gone for the other', () => {
    const duel = duelOf({ dice: [2, 2, 3, 6] });
    expect(duel.take(6, 'attack')).toEqual(['Ada takes a 6 for Attack.', 'Ada hits Bob for 60 (40 left).']);
    expect(duel.take(6, 'attack')).toBe('notInPool');
    expect(duel.take(2, 'guard')).toEqual(['Bob takes a 2 for Guard.', 'Bob gains 10 Guard.']);
    expect([duel.state.dice, duel.onTurn]).toEqual([[2, 3], 'Ada']);
  });

  test.each([0, 1])('when it is empty the other player opens the next, whoever took last (%i)', (active) => {
    const duel = duelOf({ dice: [1], active, rolls: [4, 1, 6, 1] });
    expect(duel.take(1, 'guard').at(-1)).toBe('Pool 2: 1, 1, 4, 6. Bob takes first.');
    expect(duel.onTurn).toBe('Bob');
  });

  test('Attack and Guard take any number of its dice, and a skill or technique one', () => {
    const duel = duelOf({ dice: [1, 1, 1, 1, 2, 2, 2, 2, 2, 2], ada: { techniques: ['bash'] } });
    for (const action of ['skill', 'bash', 'attack']) {
      duel.take(2, action);
      duel.take(1, 'guard');
    }
    expect([duel.take(2, 'skill'), duel.take(2, 'bash')]).toEqual(['usedInPool', 'usedInPool']);
    expect(duel.take(2, 'attack')[0]).toBe('Ada takes a 2 for Attack.');
    expect(duel.take(2, 'skill')[0]).toBe('Bob takes a 2 for Skill.');
  });

  test('the next pool makes them ready again', () => {
    const duel = duelOf({ dice: [1], opener: 1 });
    duel.take(1, 'skill');
    expect(duel.take(1, 'skill')[0]).toBe('Ada takes a 1 for Skill.');
  });

  test('an action takes only its faces, and only its owner can use it', () => {
    const duel = duelOf({ dice: [1, 3], ada: { techniques: ['bash'] }, bob: { techniques: ['roar'] } });
    expect([duel.take(1, 'attack'), duel.take(3, 'bash')]).toEqual(['wrongFace', 'wrongFace']);
    expect(duel.take(1, 'roar')).toBe('noSuchAction');
  });

  test('Guard stays from pool to pool until it is used up', () => {
    const duel = duelOf({ dice: [6], rolls: [1, 1, 2, 4] });
    duel.take(6, 'guard');
    expect(duel.take(2, 'attack')[1]).toBe('Bob hits Ada, and Guard stops all 20.');
    duel.take(1, 'guard');
    expect(duel.take(4, 'attack')[1]).toBe('Bob hits Ada for 25 (15 stopped, 75 left).');
    expect(duel.ada.guard).toBe(0);
  });
});

describe('a bout', () => {
  test('ends when a hero falls, and its loser drafts first from what nobody knows', () => {
    const duel = duelOf({
      dice: [2, 3],
      ada: { techniques: ['sunder'] },
      bob: { hp: 15, techniques: ['cleave'] },
    });
    expect(duel.take(2, 'attack').slice(1)).toEqual([
      'Ada hits Bob for 15 (0 left).',
      'Bob falls.',
      'Ada wins bout 1.',
      'Bout 2 · Bob drafts first.',
    ]);
    expect(duel.state.offer).toEqual(['bash', 'roar', 'kindle']);
  });

  test('leaves nothing to the next but its techniques and its score', () => {
    const marked = { hp: 20, guard: 1, lost: 80, open: 2, weak: 2, burning: 2, poisoned: 2, barbed: 2 };
    const techniques = ['bash'];
    const duel = duelOf({ dice: [3, 6], banked: [6], ada: { ...marked, techniques }, bob: marked });
    const fresh = duelOf({ dice: [] });
    duel.take(6, 'attack');
    expect([duel.ada, duel.bob]).toEqual([{ ...fresh.ada, techniques, bouts: 1 }, fresh.bob]);
    expect(duel.state).toMatchObject({ bout: 2, pool: 0, dice: [], banked: [] });
  });

  test.each([
    ['the greater share of HP, not the most', { hp: 60 }, { hp: 90, maxHP: 200 }, 'Ada'],
    ['the greater share of HP, whatever the Guard', { hp: 60, guard: 99 }, { hp: 61 }, 'Bob'],
    ['whoever took second in it, if they are level', {}, {}, 'Bob'],
  ])('that outlasts the last pool goes to %s', (_, ada, bob, winner) => {
    expect(
      duelOf({ dice: [1], pool: 3, ada, bob })
        .take(1, 'guard')
        .slice(2, 4),
    ).toEqual([
      'The last pool is empty. The bout goes to the hero with the greater share of HP.',
      `${winner} wins bout 1.`,
    ]);
  });

  test('is not won on HP when the last die of all fells a hero', () => {
    const lines = duelOf({ dice: [2], pool: 3, bob: { hp: 1 } }).take(2, 'attack');
    expect(lines.slice(2, 4)).toEqual(['Bob falls.', 'Ada wins bout 1.']);
  });

  test('won for the second time wins the Duel, and no order follows', () => {
    const duel = duelOf({ dice: [2, 3], bout: 3, ada: { bouts: 1 }, bob: { hp: 1, bouts: 1 } });
    expect(duel.take(2, 'attack').at(-1)).toBe('Ada wins bout 3.');
    expect(duel.game.outcome(duel.state)).toEqual({ winner: 0, reason: 'bouts' });
    expect([duel.take(3, 'guard'), duel.game.legalOrders(duel.state)]).toEqual(['matchOver', []]);
  });
});

describe('a timeout', () => {
  const skill = card('Smite', [pay(1), strike(99)]);
  test.each([
    ['the best plain Attack', { dice: [1, 3, 5], ada: { skill } }, { die: 5, action: 'attack' }],
    ['Guard if no die can attack', { dice: [1, 1], ada: { skill } }, { die: 1, action: 'guard' }],
    ['the lowest die if Stunned', { dice: [1, 6], ada: { stunned: 1 } }, { die: 1, action: 'guard' }],
  ])('takes %s', (_, position, take) => {
    const { game, state } = duelOf(position);
    expect(game.pass(state)).toEqual({ type: 'take', ...take });
  });
});
