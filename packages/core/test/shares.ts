import { expect } from 'vitest';

/** Holds seeded trials to a chance, within 3.5 standard errors. */
export function expectShare(trials, chance) {
  const share = trials.filter(Boolean).length / trials.length;
  expect(Math.abs(share - chance)).toBeLessThanOrEqual(
    3.5 * Math.sqrt((chance * (1 - chance)) / trials.length) + 1e-6,
  );
}
