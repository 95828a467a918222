import { onTestFinished } from 'vitest';
import { applyPatch, RULESETS } from '../src/index.ts';

/** Until the test ends, makes a mode's second and last ruleset the first, or that of number `from`, with a merge patch. Gives its number, 2. */
export function withRuleset(mode, patch, from = 1) {
  const list = RULESETS[mode];
  const later = list.splice(1, Infinity, { ...applyPatch(list[from - 1], patch), version: 2 });
  onTestFinished(() => void list.splice(1, Infinity, ...later));
  return 2;
}
