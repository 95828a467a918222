import { DAY, SECOND } from '@lairlands/core';

export {
  KNOCKOUT_REPLAYS,
  TIE_BREAKS,
  TOURNAMENT_FORMATS,
  TOURNAMENT_PLAYERS,
  type TournamentFormat,
} from '@lairlands/core/tournament';

/** The seconds that a tournament may give its players to come to a match. */
export const ARRIVALS = { choices: [30, 60, 180, 600, 86_400], usual: 180 } as const;

export const MOST_SWISS_ROUNDS = 15;

export const TOURNAMENT_WAITS = {
  /** Between the last result of a round and the next round. */
  breather: 10 * SECOND,
  /** The longest until a start that is set. */
  start: 30 * DAY,
  /** One that has not begun this long after its start, or else its making, is cancelled. */
  lapse: 7 * DAY,
} as const;
