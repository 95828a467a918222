import { expect, test } from 'vitest';
import { plansOf } from '../../src/games/conquest/advice/index.ts';
import { positionFrom } from './conquestFrom.ts';

const plansIn = (drawing, useSkill = false) => {
  const state = positionFrom(drawing);
  return Object.fromEntries(
    [...plansOf(state, state.units.b1, useSkill)].map(([at, { move, action }]) => [
      at,
      `${action.type} from ${move?.at ?? 'here'}`,
    ]),
  );
};

test('a unit strikes from where it stands if it can, and otherwise from as far off as it can', () => {
  expect(plansIn('A . w w . w')).toEqual({ c1: 'act from here', d1: 'act from b1' });
});

test('improved ground is worth the closer tile', () => {
  expect(plansIn('A . farm w')).toEqual({ d1: 'act from c1' });
});

test('a hero’s plans are its attacks and fights, or else its skill', () => {
  expect(plansIn('w H . ogre')).toEqual({ a1: 'act from here', d1: 'fight from c1' });
  expect(plansIn('w H . ogre', true)).toEqual({ a1: 'skill from here' });
});
