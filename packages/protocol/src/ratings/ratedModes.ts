import type { Mode } from '@lairlands/core';

/** Of each, only the newest ruleset is rated. */
export const RATED_MODES = ['duel', 'conquest'] as const satisfies readonly Mode[];

export type RatedMode = (typeof RATED_MODES)[number];

export function isRatedMode(mode: Mode): mode is RatedMode {
  return RATED_MODES.includes(mode as RatedMode);
}
