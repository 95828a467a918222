import type { Request } from 'express';
import type { ProxyConfig } from '../guards/ProxyConfig.ts';

const HOST = /^([\w-]+(\.[\w-]+)*|\[[\da-f:.]+\])(:\d{1,5})?$/i;
const PREFIX = /^(\/[\w~%-][\w.~%-]*)*$/;

/**
 * Where the sender finds the game, with no last slash, or undefined if its headers make no sense.
 * They are anyone's to forge, so this may go into the answer to this request and nowhere else.
 */
export function siteAddress(request: Request, { proxies, origins }: ProxyConfig): string | undefined {
  const host = request.host?.toLowerCase() ?? '';
  const named = HOST.test(host) ? `${request.secure ? 'https' : 'http'}://${host}` : undefined;
  const origin = origins.find((each) => new URL(each).host === host) ?? origins[0] ?? named;
  const prefix = (proxies > 0 && request.get('x-forwarded-prefix')?.replace(/\/$/, '')) || '';
  return origin && PREFIX.test(prefix) ? origin + prefix : undefined;
}
