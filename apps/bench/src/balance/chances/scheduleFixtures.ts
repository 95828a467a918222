import { newestRules } from '@lairlands/core';
import type { Settings } from '../settings.ts';
import type { Fixture, ForecastMode } from './playMixed.ts';

/** The rulesets that have a model, with the matches that each is fitted on and checked on. */
const MODELS: readonly { mode: ForecastMode; rules: number; fitted: number; checked: number }[] = [
  { mode: 'duel', rules: newestRules('duel'), fitted: 600, checked: 1000 },
  { mode: 'conquest', rules: 1, fitted: 80, checked: 400 },
  { mode: 'conquest', rules: newestRules('conquest'), fitted: 230, checked: 400 },
  { mode: 'delve', rules: newestRules('delve'), fitted: 500, checked: 600 },
];

/** A fit's seeds and a check's begin differently, so no `--seed` can check a model on its own matches. */
export function scheduleFixtures({ calibration = {}, fit, seed }: Settings): Fixture[] {
  const { mode: only, matches, rules: edition } = calibration;
  const prefix = fit ? 'fitting' : `checking/${seed}`;
  const isWanted = ({ mode, rules }: (typeof MODELS)[number]): boolean =>
    mode === (only ?? mode) && rules === (edition ?? (fit ? rules : newestRules(mode)));
  return MODELS.filter(isWanted).flatMap(({ mode, rules, fitted, checked }) =>
    Array.from({ length: matches ?? (fit ? fitted : checked) }, (_, index) => ({
      mode,
      rules,
      seed: `${prefix}/${mode}/${rules}/${index}`,
    })),
  );
}
