export const TOURNAMENT_FORMATS = ['knockout', 'roundRobin', 'swiss'] as const;

export type TournamentFormat = (typeof TOURNAMENT_FORMATS)[number];

export const TOURNAMENT_PLAYERS = { least: 3, most: 64 } as const;

/** How often a drawn knockout board is played again before the better seed goes on. */
export const KNOCKOUT_REPLAYS = 2;

/**
 * What parts equal points, in order, before the seed does. `headToHead` is the points won among those who are level,
 * `buchholz` the sum of the rivals' points, and `sonnebornBerger` that sum weighed by the result against each.
 */
export const TIE_BREAKS = {
  knockout: [],
  roundRobin: ['headToHead', 'sonnebornBerger'],
  swiss: ['buchholz', 'sonnebornBerger'],
} as const satisfies Record<TournamentFormat, readonly string[]>;

export type TieBreak = (typeof TIE_BREAKS)[TournamentFormat][number];
