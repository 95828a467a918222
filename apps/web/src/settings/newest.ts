import { type Mode, newestRules } from '@lairlands/core';

/** This client begins matches only under a mode's newest ruleset. An open match names its own. */
export function newest<M extends Mode>(mode: M): { mode: M; rules: number } {
  return { mode, rules: newestRules(mode) };
}
