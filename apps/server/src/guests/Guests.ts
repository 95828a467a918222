import { createHash, randomBytes } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { MINUTE } from '@lairlands/core';
import type { DeviceLink } from '@lairlands/protocol';
import { parse } from 'cookie';
import type { Site } from '../Site.ts';
import type { Guest } from '../store/GuestStore.ts';
import { guestName } from './guestName.ts';

export const GUEST_COOKIE = 'lairlands_guest';
const LINK_MINUTES = 15;

export interface Admission {
  readonly guest: Guest;
  readonly token: string;
}

export function bearerToken({ authorization }: IncomingHttpHeaders): string | undefined {
  return authorization?.match(/^Bearer (\S+)$/i)?.[1];
}

export function cookieToken({ cookie }: IncomingHttpHeaders): string | undefined {
  return parse(cookie ?? '')[GUEST_COOKIE];
}

function newSecret(): string {
  return randomBytes(32).toString('base64url');
}

function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

/** Guests are known by a token for each device, of which only the hash is kept. */
export class Guests {
  readonly #site: Site;

  constructor(site: Site) {
    this.#site = site;
  }

  async identify(token: string | undefined): Promise<Admission | undefined> {
    if (!token) return undefined;
    const guest = await this.#site.store.guests.byToken(hashOf(token));
    return guest && { guest, token };
  }

  async create(): Promise<Admission> {
    const { store, clock } = this.#site;
    const token = newSecret();
    const guest = { id: randomBytes(9).toString('base64url'), name: guestName() };
    await store.guests.add(guest, hashOf(token), clock.now());
    return { guest, token };
  }

  async link({ id }: Guest): Promise<DeviceLink> {
    const { store, clock } = this.#site;
    const secret = newSecret();
    await store.guests.setLink(id, hashOf(secret), clock.now() + LINK_MINUTES * MINUTE);
    return { secret, minutes: LINK_MINUTES };
  }

  /** The guest who made a link, with a token for the device that followed it. */
  async follow(secret: string): Promise<Admission | undefined> {
    const { store, clock } = this.#site;
    const token = newSecret();
    await store.guests.tradeLink(hashOf(secret), hashOf(token), clock.now());
    return this.identify(token);
  }
}
