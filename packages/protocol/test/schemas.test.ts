import { expect, test } from 'vitest';
import { commandSchema, matchSchema, parse, parseNewMatch } from '../src/index.ts';

const pickNamed = (name) =>
  parse(commandSchema('hunt'), { type: 'pick', pick: { hero: 'thief', name }, nonce: '00'.repeat(16) });

test.each([
  ['1Bob'],
  ['Zoë'],
  ['李雷'],
  ['🐉'],
  ['👩‍🚀'],
  ['<b>x</b>'],
  [' padded  out ', 'padded out'],
  ['Zoe\u0308', 'Zoë'],
])('the name %j is kept', (typed, kept = typed) => {
  expect(pickNamed(typed).value.pick.name).toBe(kept);
});

test.each([
  ['   ', 'visible'],
  ['\u200b\u3164', 'visible'],
  ['a\u202eb', 'text-direction'],
  ['a\0b', 'control'],
  ['x'.repeat(25), 'at most 24'],
])('the name %j is refused with the cause', (typed, cause) => {
  expect(pickNamed(typed)).toEqual({
    ok: false,
    code: 'badMessage',
    message: expect.stringContaining(cause),
  });
});

test('a code is found in any case, with spaces or dashes', () => {
  expect(parse(matchSchema, { match: ' abcd-23 45 ' }).value.match).toBe('ABCD2345');
});

test('a new match has defaults, and a bad option is named', () => {
  expect(parseNewMatch({ mode: 'conquest' }).value).toMatchObject({ listed: true, options: { size: 13 } });
  expect(parseNewMatch({ mode: 'conquest', options: { size: 12 } }).message).toContain('options.size');
});

test('only the server can link a match to the next', () => {
  expect(parse(commandSchema('hunt'), { type: 'continue', next: 'ABCD2345' }).code).toBe('badMessage');
});
