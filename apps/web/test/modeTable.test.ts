import { gameOf, MODES } from '@lairlands/core';
import { expect, test } from 'vitest';
import { MODE_TABLE } from '../src/modes/modeTable.ts';

test.each(MODES)('the table gives %s as many seats as the engine does', (mode) => {
  expect(MODE_TABLE[mode].seats).toBe(gameOf({ mode, rules: 1 }).seats);
});
