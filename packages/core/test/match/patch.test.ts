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

// RFC 7386, appendix A: the original, the patch and the result.
test.each([
  ['{"a":"b"}', '{"a":"c"}', '{"a":"c"}'],
  ['{"a":"b"}', '{"b":"c"}', '{"a":"b","b":"c"}'],
  ['{"a":"b"}', '{"a":null}', '{}'],
  ['{"a":"b","b":"c"}', '{"a":null}', '{"b":"c"}'],
  ['{"a":["b"]}', '{"a":"c"}', '{"a":"c"}'],
  ['{"a":"c"}', '{"a":["b"]}', '{"a":["b"]}'],
  ['{"a":{"b":"c"}}', '{"a":{"b":"d","c":null}}', '{"a":{"b":"d"}}'],
  ['{"a":[{"b":"c"}]}', '{"a":[1]}', '{"a":[1]}'],
  ['["a","b"]', '["c","d"]', '["c","d"]'],
  ['{"a":"b"}', '["c"]', '["c"]'],
  ['{"a":"foo"}', 'null', 'null'],
  ['{"a":"foo"}', '"bar"', '"bar"'],
  ['{"e":null}', '{"a":1}', '{"e":null,"a":1}'],
  ['[1,2]', '{"a":"b","c":null}', '{"a":"b"}'],
  ['{}', '{"a":{"bb":{"ccc":null}}}', '{"a":{"bb":{}}}'],
])('%s patched with %s is %s', (original, patch, result) => {
  expect(JSON.stringify(applyPatch(JSON.parse(original), JSON.parse(patch)))).toBe(result);
});

test('a null goes from an object that replaces a plain value, and stays in a list', () => {
  expect(applyPatch({ a: 1 }, { a: { b: null, list: [null, { c: null }] } })).toEqual({
    a: { list: [null, { c: null }] },
  });
});

test('`__proto__` is a key like any other', () => {
  const patched = applyPatch({}, JSON.parse('{"__proto__":{"outcome":1}}'));
  expect([patched.outcome, JSON.stringify(patched)]).toEqual([undefined, '{"__proto__":{"outcome":1}}']);
});
