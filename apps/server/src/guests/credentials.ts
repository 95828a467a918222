import { createHash } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { parse } from 'cookie';

/** Browsers send a cookie to every port and path of a host, so two servers there cannot share this name. */
const FIRST_COOKIE = 'lairlands_guest';
const COOKIE_PREFIX = 'lairlands_';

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

/** A token has a cookie that is named after it, and also the plain name unless another token has that. */
export function cookieNamesFor(token: string, { cookie }: IncomingHttpHeaders): string[] {
  const own = COOKIE_PREFIX + hashOf(token).slice(0, 8);
  return (parse(cookie ?? '')[FIRST_COOKIE] ?? token) === token ? [FIRST_COOKIE, own] : [own];
}
