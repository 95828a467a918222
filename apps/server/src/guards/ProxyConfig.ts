import { createHash } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import proxyAddress from 'proxy-addr';

/** What stands between the players and this server. */
export interface ProxyConfig {
  /** How many proxies do. With none, their headers are anyone's to forge and are ignored. */
  readonly proxies: number;
  /** Where the pages are served, if a proxy hides that from the server. */
  readonly origins: readonly string[];
}

export const NO_PROXY: ProxyConfig = { proxies: 0, origins: [] };

/** Names the network that a request came from. It is hashed because it is stored with open matches. */
export function addressOf(request: IncomingMessage, { proxies }: ProxyConfig): string {
  const given = proxyAddress(request, (_, hop) => hop < proxies) ?? '';
  const address = ipaddr.isValid(given) ? ipaddr.process(given) : undefined;
  // One household has a whole /64 of IPv6 addresses.
  const network = address ? address.toByteArray().slice(0, 8).join('.') : 'unknown';
  return createHash('sha256').update(network).digest('base64url').slice(0, 16);
}

/** Whether a request comes from one of our own pages, or from no page at all. */
export function isOwnOrigin({ headers }: IncomingMessage, { proxies, origins }: ProxyConfig): boolean {
  const { origin } = headers;
  if (origin === undefined || origins.includes(origin) || headers['sec-fetch-site'] === 'same-origin')
    return true;
  const forwarded = proxies > 0 ? String(headers['x-forwarded-host'] ?? '').split(',')[0] : '';
  return URL.canParse(origin) && new URL(origin).host === (forwarded || headers.host)?.toLowerCase();
}
