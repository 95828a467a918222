import { expect, test } from 'vitest';
import { applyPatch, diff } from '../../src/index.ts';

test('a patch holds only what changed, and applying it shares the rest', () => {
  const before = { same: { list: [1] }, unit: { hp: 5, at: 'a1', moved: true }, stack: ['a'], gone: 1 };
  const after = {
    same: { list: [1] },
    unit: { hp: 3, at: 'a1', moved: undefined },
    stack: ['a', 'b'],
    fresh: {},
  };
  const patch = diff(before, after);
  expect(patch).toEqual({ unit: { hp: 3, moved: null }, stack: ['a', 'b'], gone: null, fresh: {} });
  expect(applyPatch(before, patch)).toEqual(after);
  expect(applyPatch(before, patch).same).toBe(before.same);
});

test('equal values have no patch', () => {
  expect(diff({ list: [{ a: 1 }] }, { list: [{ a: 1, b: undefined }] })).toBeUndefined();
});
