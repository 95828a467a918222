import { createHash, randomBytes } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { parse } from 'cookie';

/** Browsers send a cookie to every port and path of a host, so two servers there cannot share this name. */
const FIRST_COOKIE = 'lairlands_guest';
const COOKIE_PREFIX = 'lairlands_';
/** It holds no token, so its name does not begin like theirs. */
export const BROWSER_COOKIE = 'lairlands-browser';

export function newSecret(): string {
  return randomBytes(32).toString('base64url');
}

export function newGuestId(): string {
  return randomBytes(9).toString('base64url');
}

export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

export function bearerTokens({ authorization }: IncomingHttpHeaders): string[] {
  return authorization?.match(/^Bearer (\S+)$/i)?.slice(1) ?? [];
}

/** Those of every Lairlands on this host, oldest first. */
export function cookieTokens({ cookie }: IncomingHttpHeaders): string[] {
  return Object.entries(parse(cookie ?? '')).flatMap(([name, token]) =>
    name.startsWith(COOKIE_PREFIX) && token ? token : [],
  );
}

export function browserSecret({ cookie }: IncomingHttpHeaders): string | undefined {
  return parse(cookie ?? '')[BROWSER_COOKIE]?.match(/^[\w-]{43}$/)?.[0];
}

export function ownCookieOf(token: string): string {
  return COOKIE_PREFIX + hashOf(token).slice(0, 8);
}

/** A token has a cookie that is named after it, and also the plain name unless a token that has not `ended` has that. */
export function cookieNamesFor(
  token: string,
  { cookie }: IncomingHttpHeaders,
  ended: readonly string[],
): string[] {
  const first = parse(cookie ?? '')[FIRST_COOKIE] ?? token;
  return first === token || ended.includes(first) ? [FIRST_COOKIE, ownCookieOf(token)] : [ownCookieOf(token)];
}
