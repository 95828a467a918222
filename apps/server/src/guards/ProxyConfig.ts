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

/** Names the network that a request came from. One household has a whole /64 of IPv6 addresses. */
export function addressOf(request: IncomingMessage, proxy: ProxyConfig): string {
  return networkOf(request, proxy, 64);
}

/** Like `addressOf`, but by the /48, which anyone can get and which has 65,536 households' worth. */
export function siteOf(request: IncomingMessage, proxy: ProxyConfig): string {
  return networkOf(request, proxy, 48);
}

/** An IPv4 address counts whole. It is hashed because it is stored with open matches. */
function networkOf(request: IncomingMessage, { proxies }: ProxyConfig, bits: number): string {
  const given = proxyAddress(request, (_, hop) => hop < proxies) ?? '';
  const bytes = ipaddr.isValid(given) ? ipaddr.process(given).toByteArray() : undefined;
  const network = bytes?.slice(0, bits / 8).join('.') ?? 'unknown';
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
