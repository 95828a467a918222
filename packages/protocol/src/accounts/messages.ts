import type { Greeting } from '../messages.ts';

/** The server keeps only a hash of the code, so this is the one time that it is shown. */
export interface Recoverable {
  readonly recoveryCode: string;
}

export type Claimed = Greeting & Recoverable;

/** A browser or a program that is signed in. Times are in milliseconds since 1970. */
export interface Session {
  readonly id: string;
  /** Such as "Firefox on Linux". Left out, as the times are, where it is not known. */
  readonly device?: string;
  readonly createdAt?: number;
  /** To within five minutes. */
  readonly seenAt?: number;
  /** It is the one that asks. */
  readonly current: boolean;
}

export interface Passkey {
  readonly id: string;
  /** Where it was made. */
  readonly device?: string;
  readonly createdAt: number;
  readonly usedAt?: number;
}

export interface OwnAccount {
  readonly handle: string;
  readonly createdAt: number;
  readonly sessions: readonly Session[];
  readonly passkeys: readonly Passkey[];
}

/** `options` is the JSON form of what WebAuthn's `create` or `get` takes. */
export interface PasskeyChallenge {
  readonly options: object;
}
