export { LIMITS, PROTOCOL_VERSION } from './limits.ts';
export { CODE_ALPHABET, CODE_LENGTH, tidyCode } from './matchCode.ts';
export type * from './messages.ts';
export { tidyName, whyNotName } from './names.ts';
export { type Answer, fail, type Refused } from './refusals.ts';
export {
  commandSchema,
  envelopeSchema,
  guestSchema,
  handshakeSchema,
  matchSchema,
  parse,
  parseNewMatch,
  watchSchema,
} from './schemas.ts';
