/** Raised only when an older client could no longer work. */
export const PROTOCOL_VERSION = 1;

/** The limits that are part of the protocol. Those that an operator can set are the server's. */
export const LIMITS = {
  /** Of one socket message or request body. */
  messageBytes: 16_384,
  /** In Unicode code points, as is `chatLength`. */
  nameLength: 24,
  chatLength: 280,
  /** How many of a room's last lines a newcomer is given. */
  chatHistory: 100,
  pageRows: 10,
  /** Of a match file that is opened. */
  fileBytes: 50_000_000,
} as const;
