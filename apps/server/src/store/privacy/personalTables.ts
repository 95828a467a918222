import type { Tables } from '../Tables.ts';

/** What one table holds of a person. */
export interface Personal<Column extends string = string> {
  /** The column that says whose a row is. */
  readonly by: Column;
  /** Its name in an export, and the columns that go there. Secrets and ids stay out. */
  readonly exported?: readonly [as: string, ...columns: Column[]];
  /** A column that points at somebody else. An export has their name, and the row goes with either of the two. */
  readonly other?: Column;
  /**
   * When a deleted account's rows go, if not at once. `last` is once its matches are over, for a table that the end of
   * a match locks before `guests` and `accounts`. `never` is for one that holds no name and that others still need.
   */
  readonly goes?: 'last' | 'never';
}

const by = 'guest_id';

/** Every table must say whether it is personal, so that none is forgotten by an export or a deletion. */
const PERSONAL_TABLES: { readonly [Name in keyof Tables]: Personal<keyof Tables[Name] & string> | false } = {
  accounts: { by, exported: ['account', 'created_at'] },
  tokens: { by, exported: ['sessions', 'device', 'created_at', 'seen_at'] },
  passkeys: { by, exported: ['passkeys', 'site', 'device', 'created_at', 'used_at'] },
  known_places: { by, exported: ['signIns', 'at'] },
  device_links: { by },
  seats: {
    by,
    exported: [
      'matches',
      'match_id',
      'mode',
      'seat',
      'ended_at',
      'verdict',
      'reason',
      'hero',
      'foe',
      'rival',
    ],
    goes: 'never',
  },
  tallies: { by, exported: ['resultsByHero', 'mode', 'hero', 'foe', 'verdict', 'matches'], goes: 'last' },
  faction_tallies: {
    by,
    exported: ['resultsByFaction', 'mode', 'faction', 'verdict', 'matches'],
    goes: 'last',
  },
  streaks: { by, exported: ['streaks', 'mode', 'wins', 'best'], goes: 'last' },
  ratings: { by, exported: ['ratings', 'mode', 'rating', 'deviation', 'volatility', 'matches', 'rated_at'] },
  rated_results: {
    by,
    exported: ['ratedResults', 'match_id', 'mode', 'rating_before', 'rating', 'deviation', 'at'],
  },
  delve_bests: {
    by,
    exported: ['delveBests', 'hero', 'depth', 'match_id', 'score', 'rooms', 'rounds', 'won'],
  },
  delve_book: { by, exported: ['delveBook', 'page', 'kind'] },
  daily_runs: { by, exported: ['dailyRuns', 'day', 'match_id', 'status', 'score', 'rooms', 'rounds', 'won'] },
  daily_streaks: { by, exported: ['dailyStreaks', 'last_day', 'days'] },
  follows: { by, other: 'followed_id', exported: ['follows', 'at'] },
  blocks: { by, other: 'blocked_id', exported: ['blocks', 'at'] },
  challenges: { by, other: 'challenged_id', exported: ['challenges', 'match_id', 'at'], goes: 'never' },
  tournament_entrants: { by, exported: ['tournamentsEntered', 'tournament_id'], goes: 'never' },
  winner_guesses: { by, exported: ['guesses', 'match_id', 'side'] },
  moderators: { by },
  sanctions: { by, exported: ['sanctions', 'kind', 'reason', 'until'] },
  reports: { by: 'reporter_id', other: 'accused_id', exported: ['reportsMade', 'at', 'reason', 'note'] },
  barred_addresses: { by, exported: ['networkBars', 'until'], goes: 'never' },
  aborts: { by },
  seekers: { by },
  rated_seekers: { by },
  // These have queries of their own in `exportAccount`, `deleteAccount` and the eraser.
  guests: false,
  chat: false,
  steps: false,
  packs: false,
  matches: false,
  push_subscriptions: false,
  tournaments: false,
  audit_log: false,
  // These hold nothing of anybody.
  merged_guests: false,
  erasures: false,
  ended_sessions: false,
  passkey_challenges: false,
  push_keys: false,
  days: false,
  tournament_matches: false,
  channels: false,
  exhibitions: false,
  uptime: false,
  nodes: false,
  presence: false,
};

export const PERSONAL: readonly [table: string, Personal][] = Object.entries(PERSONAL_TABLES).flatMap(
  ([table, personal]): [string, Personal][] => (personal ? [[table, personal]] : []),
);
