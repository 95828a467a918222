import { onTestFinished } from 'vitest';
import { applyPatch, RULESETS } from '../src/index.ts';

/** Appends a ruleset, which is the first with a merge patch, until the test ends. Gives its number. */
export function withRuleset(mode, patch) {
  const list = RULESETS[mode];
  onTestFinished(() => void list.pop());
  return list.push({ ...applyPatch(list[0], patch), version: list.length + 1 });
}
