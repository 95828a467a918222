import type { Arrival } from '../store/GuestStore.ts';
import { hashOf, newSecret } from './credentials.ts';
import { deviceOf } from './deviceOf.ts';

/** A browser or a program that is about to become somebody else. */
export interface Visitor {
  /** It keeps its token itself, and not in a cookie. */
  readonly bearer: boolean;
  /** Those that it holds, of this server or another on the host. */
  readonly tokens: readonly string[];
  /** The matches of the guest that it is come along. */
  readonly merge: boolean;
  readonly address: string;
  /** The wider network around the address. */
  readonly site: string;
  /** A secret that stays with a browser, whoever is signed in there. */
  readonly browser: string;
  readonly userAgent: string | undefined;
}

/** A new token for a visitor, and what the store needs to make it good. */
export function arrivalOf(
  { tokens, merge, userAgent }: Visitor,
  now: number,
): { token: string; arrival: Arrival } {
  const token = newSecret();
  return {
    token,
    arrival: { hash: hashOf(token), held: tokens.map(hashOf), merge, device: deviceOf(userAgent), now },
  };
}
