import { expect, test } from 'vitest';
import { playedFile, withSortedKeys } from '../../core/test/replay/playedFile.ts';
import { LIMITS, readMatchFile } from '../src/index.ts';

const file = playedFile('duel');
const text = JSON.stringify(file);
const changed = (change) => JSON.stringify({ ...file, ...change });

test.each([
  ['a BOM', `\ufeff${text}`],
  ['CRLF and tabs', `${JSON.stringify(file, null, '\t').replaceAll('\n', '\r\n')}\r\n`],
  ['reordered keys', JSON.stringify(withSortedKeys(file))],
  ['escaped letters', text.replaceAll('ë', '\\u00eb')],
])('%s make no difference', (_, variant) => {
  expect(readMatchFile(variant)).toEqual({ ok: true, file });
});

test('a file that is cut off anywhere says so', () => {
  const codes = new Set();
  for (let length = 1; length < text.length; length += 7)
    codes.add(readMatchFile(text.slice(0, length)).code);
  expect([...codes]).toEqual(['cutOff']);
});

test.each([
  ['empty', ' \n'],
  ['oversized', ' '.repeat(LIMITS.fileBytes + 1)],
  ['foreign', '{"name":"package"}'],
  ['foreign', 'null'],
  ['foreign', '{"name":"package","version":"1.0.0","description":"cut off before its en'],
  ['damaged', text.replaceAll('warrior', 'bard')],
  ['newer', text.replaceAll('warrior', 'bard').replace('"rules":1', '"rules":2')],
  ['foreign', '\x89PNG\r\n'],
  ['foreign', '[Event "Chess"]'],
  ['newer', changed({ version: 2, steps: 'of another shape' })],
  ['newer', changed({ opening: { ...file.opening, mode: 'siege' } })],
  ['damaged', changed({ version: undefined })],
  ['damaged', text.replace('"steps":', '"steps"')],
  ['damaged', changed({ steps: [7] })],
  ['damaged', changed({ steps: file.steps.slice(0, -1) })],
  ['damaged', changed({ steps: file.steps.slice(4) })],
])('a file that is %s is refused with the cause (%#)', (code, bad) => {
  expect(readMatchFile(bad)).toEqual({ ok: false, code, message: expect.stringMatching(/^That .*\.$/) });
});
