import { expect, test } from 'vitest';
import { findCode } from '../src/index.ts';

test.each([
  'https://example.org/m/ABCD2345.',
  'MEET HERE ABCD2345',
  '(https://example.org/games/m/abcd2345)',
  '<https://example.org/m/ABCD2345?watch>',
  '[play me](https://example.org/m/ABCD2345), whatever',
  'STRANGER, come to «https://example.org/m/ABCD2345/»!',
  'https://example.org/m/ABCD2345。来吧',
  '"abcd-2345"',
  'ABCD–2345',
  'ABCD\u200b2345',
  'ＡＢＣＤ２３４５',
  'whatever, here ABCD 2345 then',
  'the code is abcd2345, stranger',
])('the code is found in %j', (pasted) => {
  expect(findCode(pasted)).toBe('ABCD2345');
});

test.each(['', 'https://example.org/m/ABCD234', 'ABCD23456', 'ABCD2340'])('%j holds no code', (pasted) => {
  expect(findCode(pasted)).toBeUndefined();
});
