import { SECOND } from '@lairlands/core';

export const RATINGS = {
  start: { rating: 1500, deviation: 350, volatility: 0.06 },
  /** A rating is provisional while its deviation is above this. */
  settledDeviation: 150,
  /** How many of a mode's rated matches a profile plots. */
  historyLength: 100,
} as const;

const RANGE = { first: 100, perSecond: 20, widest: 1000 };

/** How far from their own a rival's rating may be, for a seeker who has waited this long. In the end it is infinite. */
export function ratingRange(waitedMs: number): number {
  const range = RANGE.first + RANGE.perSecond * Math.floor(Math.max(0, waitedMs) / SECOND);
  return range < RANGE.widest ? range : Infinity;
}
