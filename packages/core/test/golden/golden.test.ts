import { expect, test } from 'vitest';
import { MODES, RULESETS } from '../../src/index.ts';
import { noticesChange, playedNumbers } from './changedNumbers.ts';
import { firstDifference, goldenMatches } from './replayGolden.ts';

const matches = goldenMatches(1);

test.each(matches)('%s comes out as the release played it, event for event', (_, file) => {
  expect(firstDifference(file)).toBeUndefined();
});

test.each(MODES)('no number of the first %s can change without a golden match showing it', (mode) => {
  const files = matches
    .map(([, file]) => file)
    .filter(({ opening }) => opening.mode === mode)
    .sort((one, other) => one.steps.length - other.steps.length);
  const unnoticed = playedNumbers(RULESETS[mode][0]).filter(
    (path) => !files.some((file) => noticesChange(file, path)),
  );
  expect(unnoticed).toEqual([]);
});
