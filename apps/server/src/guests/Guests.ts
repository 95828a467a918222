import { randomBytes } from 'node:crypto';
import { MINUTE } from '@lairlands/core';
import { type Answer, type DeviceLink, fail } from '@lairlands/protocol';
import type { Relay } from '../cluster/Relay.ts';
import type { Clock } from '../platform/Clock.ts';
import type { Guest, KnownGuest, Named } from '../store/GuestStore.ts';
import type { Store } from '../store/Store.ts';
import { hashOf } from './credentials.ts';
import type { GameServer } from './GameSocket.ts';
import { guestName } from './guestName.ts';

const LINK_MINUTES = 15;

export interface Admission {
  readonly guest: KnownGuest;
  readonly token: string;
}

function newSecret(): string {
  return randomBytes(32).toString('base64url');
}

interface Deps {
  readonly store: Store;
  readonly clock: Clock;
  readonly relay: Relay;
  readonly io: GameServer;
}

/** Guests are known by a token for each device, of which only the hash is kept. */
export class Guests {
  readonly #deps: Deps;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  /** By the first of these tokens that is known. */
  async identify(tokens: readonly string[]): Promise<Admission | undefined> {
    const byHash = new Map(tokens.map((token) => [hashOf(token), token]));
    const guest = byHash.size > 0 ? await this.#deps.store.guests.byToken([...byHash.keys()]) : undefined;
    return guest && { guest, token: byHash.get(guest.tokenHash) ?? '' };
  }

  async create(): Promise<Admission> {
    const { store, clock } = this.#deps;
    const [id, token] = [randomBytes(9).toString('base64url'), newSecret()];
    const guest = { id, ids: [id], name: guestName(), tokenHash: hashOf(token) };
    await store.guests.add(guest, guest.tokenHash, clock.now());
    return { guest, token };
  }

  named(id: string): Promise<Named> {
    return this.#deps.store.guests.named(id);
  }

  async rename(guest: Guest): Promise<void> {
    await this.#deps.store.guests.rename(guest);
  }

  async link({ id }: Guest): Promise<DeviceLink> {
    const { store, clock } = this.#deps;
    const secret = newSecret();
    await store.guests.setLink(id, hashOf(secret), clock.now() + LINK_MINUTES * MINUTE);
    return { secret, minutes: LINK_MINUTES };
  }

  /** The guest who made a link, with a token for the device that followed it. That device's own guest joins them. */
  async follow(secret: string, follower: Admission | undefined): Promise<Answer<Admission>> {
    const { store, clock, relay } = this.#deps;
    const token = newSecret();
    const outcome = await store.guests.tradeLink(hashOf(secret), hashOf(token), follower?.guest, clock.now());
    if (outcome !== 'traded') return fail(outcome);
    // The device's own token leads to the same guest, and keeping it leaves no second cookie behind.
    const admission = await this.identify([follower?.token ?? token]);
    if (!admission) return fail('unknownLink');
    const { id, ids } = admission.guest;
    if (follower && follower.guest.id !== id) {
      const guests = ids.includes(follower.guest.id) ? [follower.guest.id, id] : [follower.guest.id];
      relay.announce({ type: 'merged', guests });
      this.reconnect(guests);
    }
    return { ok: true, ...admission };
  }

  /** Closes the sockets of guests who are no longer who their sockets think. Clients then ask afresh. */
  reconnect(guests: readonly string[]): void {
    for (const socket of this.#deps.io.sockets.sockets.values())
      if (guests.includes(socket.data.guest)) socket.disconnect(true);
  }
}
