export const DEFAULT_LIMITS = {
  /** A minute. Every socket event and API request counts. */
  commandsPerGuest: 3000,
  commandsPerAddress: 60_000,
  /** A minute. */
  chatPerGuest: 30,
  chatPerAddress: 600,
  cheersPerGuest: 60,
  cheersPerAddress: 6000,
  replaysPerAddress: 300,
  picturesPerAddress: 30,
  /** Wrong passwords in a quarter of an hour. */
  guessesPerPlace: 10,
  guessesPerHandle: 30,
  spareGuesses: 2,
  guessesPerAddress: 200,
  /** An hour, as are the new matches. */
  newGuestsPerAddress: 1000,
  passkeyChallengesPerAddress: 1000,
  newMatchesPerGuest: 600,
  newMatchesPerAddress: 10_000,
  exportsPerAccount: 5,
  newTournamentsPerGuest: 20,
  newTournamentsPerAddress: 200,
  /** A day. */
  savedBytesPerGuest: 100_000_000,
  savedBytesPerAddress: 2_000_000_000,
  newBotsPerGuest: 20,
  newBotsPerAddress: 200,
  reportsPerGuest: 20,
  reportsPerAddress: 200,
  /** At once, as is all that follows. */
  socketsPerGuest: 30,
  socketsPerAddress: 1000,
  tablesPerSocket: 50,
  openMatchesPerGuest: 50,
  openMatchesPerAddress: 1000,
  tournamentsPerOrganiser: 5,
  tournamentsPerPlayer: 10,
  botMatches: 300,
  botMatchesPerAddress: 100,
  /** Passwords that wait to be hashed on one node. */
  hashes: 60,
  hashesPerAddress: 40,
  /** What may wait for a socket that does not read. */
  backlogBytes: 1_000_000,
} as const;

export type Limits = Readonly<Record<keyof typeof DEFAULT_LIMITS, number>>;

/** How much of a limit a node may count by itself. Asking the others about every command would cost more than saving it. */
export function slackOf(limit: number, most: number): number {
  return Math.min(limit / 100, most);
}
