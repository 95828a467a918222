import { type BotLevel, MINUTE } from '@lairlands/core';
import type { RatedMode } from '../ratings/ratedModes.ts';

/** The ratings of the built-in levels, which never move. Their gaps follow from how the levels score against each other. */
export const LADDER_MARKS: Readonly<Record<RatedMode, Readonly<Record<BotLevel, number>>>> = {
  duel: { squire: 1150, knight: 1500, warlord: 1680 },
  conquest: { squire: 950, knight: 1500, warlord: 2000 },
};

export const LADDER = {
  /** How many matches a new bot plays against the marks, with no rest, to find its place. */
  placing: 10,
  /** After those, one match in this many is against a mark, so that ratings do not drift from them. */
  markEvery: 4,
  /** How long a placed bot rests before each match, and how long it then waits for another bot. */
  restMs: { duel: MINUTE, conquest: 10 * MINUTE },
  /** How sure a mark is. */
  markDeviation: 30,
} as const;
