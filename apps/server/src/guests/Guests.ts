import { createHash, randomBytes } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { parse } from 'cookie';
import type { Clock } from '../Clock.ts';
import type { Guest, Store } from '../store/Store.ts';
import { guestName } from './guestName.ts';

export const GUEST_COOKIE = 'lairlands_guest';

export function bearerToken({ authorization }: IncomingHttpHeaders): string | undefined {
  return authorization?.match(/^Bearer (\S+)$/i)?.[1];
}

export function cookieToken({ cookie }: IncomingHttpHeaders): string | undefined {
  return parse(cookie ?? '')[GUEST_COOKIE];
}

function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

/** Guests are known by a token, of which only the hash is kept. */
export class Guests {
  readonly #store: Store;
  readonly #clock: Clock;

  constructor(store: Store, clock: Clock) {
    this.#store = store;
    this.#clock = clock;
  }

  async identify(token: string | undefined): Promise<Guest | undefined> {
    return token ? this.#store.findGuest(hashOf(token)) : undefined;
  }

  /** The guest of this token, or else a new guest with a new token. */
  async admit(presented: string | undefined): Promise<{ guest: Guest; token: string }> {
    const known = await this.identify(presented);
    if (known && presented) return { guest: known, token: presented };
    const token = randomBytes(32).toString('base64url');
    const guest = { id: randomBytes(9).toString('base64url'), name: guestName() };
    await this.#store.addGuest(guest, hashOf(token), this.#clock.now());
    return { guest, token };
  }
}
