import { passkeySiteOf } from '@lairlands/protocol';

/** The site that a passkey is made for. */
export interface RelyingParty {
  readonly origin: string;
  readonly id: string;
}

export function relyingPartyOf(origin = ''): RelyingParty | undefined {
  const id = passkeySiteOf(origin);
  return id ? { origin, id } : undefined;
}
