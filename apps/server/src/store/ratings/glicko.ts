import { DAY } from '@lairlands/core';
import { RATINGS, type Rating } from '@lairlands/protocol';
import rate from 'glicko2-lite';

/** What Glicko-2 knows of a player. */
export interface Skill {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

/** The rating points in one unit of Glicko-2's own scale, which volatility is on. */
const SCALE = 173.7178;

/** After one rating period. A score is 1, 0.5 or 0. */
export function afterPeriod(own: Skill, results: readonly { rival: Skill; score: number }[]): Skill {
  const { rating, rd, vol } = rate(
    own.rating,
    own.deviation,
    own.volatility,
    // The library's types call the third a volatility, but its code reads the score there.
    results.map(({ rival, score }) => [rival.rating, rival.deviation, score]),
  );
  return { rating, deviation: rd, volatility: vol };
}

/** Each whole idle day is a rating period with no match. Nobody becomes less known than a newcomer. */
export function afterIdling({ rating, deviation, volatility }: Skill, ms: number): Skill {
  const days = Math.floor(Math.max(0, ms) / DAY);
  const grown = days === 0 ? deviation : Math.sqrt(deviation ** 2 + days * (SCALE * volatility) ** 2);
  return { rating, deviation: Math.min(grown, RATINGS.start.deviation), volatility };
}

/** When idling from `at` makes a rating provisional. It is 0 for one that is so already. */
export function settledUntil({ deviation, volatility }: Skill, at: number): number {
  const room = RATINGS.settledDeviation ** 2 - deviation ** 2;
  return room < 0 ? 0 : at + (Math.floor(room / (SCALE * volatility) ** 2) + 1) * DAY;
}

/** A rating as players are told it. */
export function ratingOf(rating: number, deviation: number, matches: number): Rating {
  let toGo = 0;
  // With the usual volatility, even matches take any deviation to about 60, so this ends.
  for (let skill: Skill = { ...RATINGS.start, deviation }; skill.deviation > RATINGS.settledDeviation; toGo++)
    skill = afterPeriod(skill, [{ rival: skill, score: 0.5 }]);
  return { rating, deviation, matches, provisional: toGo > 0, ...(toGo > 0 && { toGo }) };
}
