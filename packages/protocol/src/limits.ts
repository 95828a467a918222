/** Raised only when an older client could no longer work. */
export const PROTOCOL_VERSION = 1;

/** The limits that are part of the protocol. Those that an operator can set are the server's. */
export const LIMITS = {
  /** Of one socket message or request body. */
  messageBytes: 16_384,
  /** In Unicode code points, as is `chatLength`. */
  nameLength: 24,
  chatLength: 280,
  shortestHandle: 2,
  handleLength: 24,
  shortestPassword: 8,
  passwordLength: 200,
  /** Of one account. One more session ends the one that has been idle longest. */
  sessions: 50,
  passkeys: 10,
  bots: 5,
  /** Of a tournament. */
  titleLength: 48,
  /** Of a report's note, and of a moderator's reason. */
  noteLength: 200,
  /** How many players a guest can block. */
  blocks: 200,
  /** How many of a room's last lines a newcomer is given. */
  chatHistory: 100,
  pageRows: 10,
  /** Of a daily Delve's board. */
  boardRows: 50,
  /** Of a match file that is opened: `FILE_LIMITS.characters` in UTF-16. */
  fileBytes: 100_000_000,
} as const;

/** What a match file may hold. Each is above what the longest legal match needs, which docs/replays.md works out. */
export const FILE_LIMITS = {
  characters: 50_000_000,
  /** Opening ones. With the colons and commas, they bound what parsing can make. */
  brackets: 600_000,
  colons: 1_000_000,
  commas: 2_500_000,
  depth: 16,
  steps: 40_000,
  events: 60_000,
  /** The values in one step, and in the match after any step. */
  values: 10_000,
  /** The fields that are copied in rebuilding every state of the match. */
  copies: 8_000_000,
} as const;
