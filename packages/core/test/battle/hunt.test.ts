import { expect, test } from 'vitest';
import { FairDice, gameOf } from '../../src/index.ts';

const hunt = gameOf({ mode: 'hunt' });
const HUNTS = 12_000;

test.each([
  ['warrior', { ogre: 0.9492, gremlin: 0.9984, skeleton: 0.8511 }],
  ['sorceress', { ogre: 0.4838, gremlin: 0.8368, skeleton: 0.2908 }],
  ['thief', { ogre: 0.7744, gremlin: 0.8552, skeleton: 0.7154 }],
])('a %s who always attacks wins classic Hunts as often as the exact solution says', (hero, exact) => {
  const dice = new FairDice(hero);
  const results = { ogre: [], gremlin: [], skeleton: [] };
  for (let count = 0; count < HUNTS; count++) {
    let { state } = hunt.start({ classic: true }, [{ hero, name: 'Ada' }], dice);
    while (!hunt.outcome(state)) ({ state } = hunt.play(state, { type: 'attack' }, dice));
    results[state.monster.kind].push(hunt.outcome(state).winner === 0);
  }
  const expectShare = (count, of, chance) =>
    expect(Math.abs(count / of - chance)).toBeLessThan(3 * Math.sqrt((chance * (1 - chance)) / of));
  for (const [monster, hunts] of Object.entries(results)) {
    expectShare(hunts.length, HUNTS, 1 / 3);
    expectShare(hunts.filter(Boolean).length, hunts.length, exact[monster]);
  }
});

test('fleeing ends a Hunt with no winner', () => {
  const dice = new FairDice('flee');
  let { state } = hunt.start({ classic: false }, [{ hero: 'sorceress', name: 'Ada' }], dice);
  expect(hunt.play(state, { type: 'flee' }, dice)).toMatchObject({ ok: false, code: 'midRound' });
  while (state.round === 1) ({ state } = hunt.play(state, { type: 'skill' }, dice));
  expect(hunt.outcome(hunt.play(state, { type: 'flee' }, dice).state)).toEqual({ reason: 'fled' });
});
