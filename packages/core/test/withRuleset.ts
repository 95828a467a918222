import { onTestFinished } from 'vitest';
import { applyPatch, RULESETS } from '../src/index.ts';

/** Until the test ends, makes a mode's second and last ruleset the first with a merge patch. Gives its number, 2. */
export function withRuleset(mode, patch) {
  const list = RULESETS[mode];
  const later = list.splice(1, Infinity, { ...applyPatch(list[0], patch), version: 2 });
  onTestFinished(() => void list.splice(1, Infinity, ...later));
  return 2;
}
