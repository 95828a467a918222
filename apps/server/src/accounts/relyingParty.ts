import { isIP } from 'node:net';

/** The site that a passkey is made for. */
export interface RelyingParty {
  readonly origin: string;
  readonly id: string;
}

/** Of a page at this origin, if a browser lets that use passkeys. */
export function relyingPartyOf(origin: string | undefined): RelyingParty | undefined {
  if (!origin || !URL.canParse(origin)) return undefined;
  const { protocol, hostname } = new URL(origin);
  const secure = protocol === 'https:' || /(^|\.)localhost$/.test(hostname);
  return secure && !isIP(hostname.replace(/[[\]]/g, '')) ? { origin, id: hostname } : undefined;
}
