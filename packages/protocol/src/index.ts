export * from './accounts/index.ts';
export type * from './delves.ts';
export type * from './deprecated.ts';
export { FILE_FAULTS, type FileFault, fault as fileFault } from './fileFaults.ts';
export * from './friends/index.ts';
export * from './ladder/index.ts';
export { FILE_LIMITS, LIMITS, PROTOCOL_VERSION } from './limits.ts';
export type * from './lobby.ts';
export { CODE_ALPHABET, CODE_LENGTH, findCode, isCode, tidyCode } from './matchCode.ts';
export type * from './messages.ts';
export * from './moderation/index.ts';
export { MODE_SCHEMAS } from './modes.ts';
export type * from './notices.ts';
export * from './ratings/index.ts';
export { type FileRead, readMatchFile } from './readMatchFile.ts';
export { type Answer, fail, type Refused } from './refusals.ts';
export { type ModeRules, type Rulebook, rulebook } from './rulebook.ts';
export {
  commandSchema,
  envelopeSchema,
  guestSchema,
  handshakeSchema,
  lobbySchema,
  matchSchema,
  modesSchema,
  moveSchema,
  pageSchema,
  parse,
  parseNewMatch,
  parseSeek,
  playOnSchema,
  renameSchema,
  saySchema,
  seekSchema,
  usualSettings,
  watchSchema,
} from './schemas.ts';
export * from './show.ts';
export * from './showSchemas.ts';
export { tidyText, whyNotName, whyNotNote, whyNotReason, whyNotSay, whyNotTitle } from './text.ts';
export * from './tournaments/index.ts';
