import { describe, expect, test } from 'vitest';
import { RULESETS } from '../../src/index.ts';
import { noticesChange, playedNumbers } from './changedNumbers.ts';
import { firstDifference, goldenMatches, RECORDED_RELEASES } from './replayGolden.ts';

describe.each(RECORDED_RELEASES)('release %i', (release) => {
  test.each(goldenMatches(release))('%s comes out as it was played, event for event', (_, file) => {
    expect(firstDifference(file)).toBeUndefined();
  });
});

test.each(['hunt', 'conquest', 'duel'])(
  'no number of the first %s can change without a golden match showing it @thorough',
  (mode) => {
    const files = goldenMatches(1)
      .map(([, file]) => file)
      .filter(({ opening }) => opening.mode === mode)
      .sort((one, other) => one.steps.length - other.steps.length);
    const unnoticed = playedNumbers(RULESETS[mode][0]).filter(
      (path) => ![1, -1].some((sign) => files.some((file) => noticesChange(file, path, sign))),
    );
    expect(unnoticed).toEqual([]);
  },
);
