import { plansOf } from '@lairlands/core/conquest/advice';
import { destinations, isMilitary, unitsOf } from '@lairlands/core/conquest/units';
import { expect, test } from 'vitest';
import { foresee, plansFor } from '../src/modes/conquest/foresight.ts';
import { conquest } from './fixtures.ts';

test('kept plans are those of their own unit, use of the skill and position', () => {
  const { start } = conquest();
  const soldiers = unitsOf(start, 'blue').filter(isMilitary);
  const later = soldiers.flatMap((unit) =>
    destinations(start, unit).flatMap(
      (at) => foresee(start, { type: 'move', unit: unit.id, at })?.game ?? [],
    ),
  );
  expect(later).not.toEqual([]);
  for (const state of [start, ...later])
    for (const unit of unitsOf(state, 'blue'))
      for (const useSkill of [false, true]) {
        expect(plansFor(state, unit, useSkill)).toEqual(plansOf(state, unit, useSkill));
        expect(plansFor(state, unit, useSkill)).toBe(plansFor(state, unit, useSkill));
      }
});

test('an order shows the very position that was worked out ahead of it', () => {
  const { shown, orders, settler } = conquest();
  const state = shown().viewerState.view.game;
  if (!state) throw new Error('The game has not begun.');
  const order = { type: 'move', unit: settler.id, at: destinations(state, settler)[0] ?? '' } as const;
  const ahead = foresee(state, order)?.game;
  void orders.give(order);
  expect(ahead?.units[settler.id]?.at).toBe(order.at);
  expect(shown().viewerState.view.game).toBe(ahead);
});
