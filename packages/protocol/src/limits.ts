/** Raised only when an older client could no longer work. */
export const PROTOCOL_VERSION = 1;

export const LIMITS = {
  /** Of one socket message or request body. */
  messageBytes: 16_384,
  /** In Unicode code points. */
  nameLength: 24,
  lobbyRows: 20,
} as const;
