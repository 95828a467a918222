import { gameOf, isBot, type Match } from '@lairlands/core';

/** What is known of a match to anybody who looks at it. */
export interface Billing {
  readonly match: Match;
  readonly watching: number;
  /** The mean of its players', if it is rated. */
  readonly rating?: number;
  readonly chance?: number;
}

/** Each person counts for more than all that can tell two matches with fewer apart. */
const POINTS = { person: 200, rival: 50, rated: 30, tournament: 30, rating: 40, close: 20, audience: 25 };
/** The ratings that get none and all of their points. */
const RATINGS = { low: 1200, high: 2200 };
/** An audience that gets all of its points. */
const FULL_HOUSE = 100;

function share(value: number): number {
  return Math.max(0, Math.min(1, value));
}

export function peopleIn({ players }: Match): number {
  return new Set(players.filter((player) => !isBot(player)).map(({ guest }) => guest)).size;
}

/** How much a stranger would like to watch a match. */
export function appealOf({ match, watching, rating = 0, chance = 0 }: Billing): number {
  return (
    POINTS.person * peopleIn(match) +
    (gameOf(match).seats > 1 ? POINTS.rival : 0) +
    (match.rated ? POINTS.rated : 0) +
    (match.tournament ? POINTS.tournament : 0) +
    POINTS.rating * share((rating - RATINGS.low) / (RATINGS.high - RATINGS.low)) +
    POINTS.close * 2 * Math.min(chance, 1 - chance) +
    POINTS.audience * share(Math.log1p(watching) / Math.log1p(FULL_HOUSE))
  );
}
