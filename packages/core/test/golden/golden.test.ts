import { describe, expect, test } from 'vitest';
import { RULESETS } from '../../src/index.ts';
import { noticesChange, playedNumbers } from './changedNumbers.ts';
import { firstDifference, goldenMatches, RECORDED_RULESETS } from './replayGolden.ts';

describe.each(RECORDED_RULESETS)('ruleset %i', (rules) => {
  const matches = goldenMatches(rules);
  const modes = [...new Set(matches.map(([, { opening }]) => opening.mode))];

  test.each(matches)('%s comes out as the release played it, event for event', (_, file) => {
    expect(firstDifference(file)).toBeUndefined();
  });

  test.each(modes)('no number of the %s can change without a golden match showing it @thorough', (mode) => {
    const files = matches
      .map(([, file]) => file)
      .filter(({ opening }) => opening.mode === mode)
      .sort((one, other) => one.steps.length - other.steps.length);
    const unnoticed = playedNumbers(RULESETS[mode][rules - 1]).filter(
      (path) => ![1, -1].some((sign) => files.some((file) => noticesChange(file, path, sign))),
    );
    expect(unnoticed).toEqual([]);
  });
});
