import { HOUR, MINUTE } from '@lairlands/core';
import { type Answer, type DeviceLink, fail } from '@lairlands/protocol';
import type { Relay } from '../cluster/Relay.ts';
import type { Clock } from '../platform/Clock.ts';
import type { Named } from '../store/accounts/Named.ts';
import type { Guest, KnownGuest } from '../store/GuestStore.ts';
import type { Store } from '../store/Store.ts';
import { hashOf, newGuestId, newSecret } from './credentials.ts';
import { deviceOf } from './deviceOf.ts';
import type { GameServer } from './GameSocket.ts';
import { guestName } from './guestName.ts';
import { arrivalOf, type Visitor } from './Visitor.ts';

const LINK_MINUTES = 15;
/** How often a token that is in use is noted as seen. An account's is shown, and a guest's only keeps the guest. */
const SEEN_MS = { account: 5 * MINUTE, guest: HOUR };

export interface Admission {
  readonly guest: KnownGuest;
  readonly token: string;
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
  async identify(tokens: readonly string[], userAgent?: string): Promise<Admission | undefined> {
    const { store, clock } = this.#deps;
    const byHash = new Map(tokens.map((token) => [hashOf(token), token]));
    const guest = await store.guests.byToken([...byHash.keys()]);
    if (guest && clock.now() - (guest.seenAt ?? 0) >= SEEN_MS[guest.account ? 'account' : 'guest'])
      // A store that cannot be written to can still say who somebody is.
      await store.sessions
        .noteSeen(guest.tokenHash, guest.account && deviceOf(userAgent), clock.now())
        .catch(() => {});
    return guest && { guest, token: byHash.get(guest.tokenHash) ?? '' };
  }

  /** Those of these tokens whose sessions have lately ended. */
  async endedAmong(tokens: readonly string[]): Promise<string[]> {
    if (tokens.length === 0) return [];
    const ended = await this.#deps.store.sessions.endedLately(this.#deps.clock.now());
    return tokens.filter((token) => ended.has(hashOf(token)));
  }

  async create(): Promise<Admission> {
    const { store, clock } = this.#deps;
    const [id, token] = [newGuestId(), newSecret()];
    const guest = { id, ids: [id], name: guestName(), tokenHash: hashOf(token) };
    await store.guests.add(guest, guest.tokenHash, clock.now());
    return { guest, token };
  }

  named(id: string): Promise<Named> {
    return this.#deps.store.guests.named(id);
  }

  /** False for an account, whose name is its handle. */
  rename(guest: Guest): Promise<boolean> {
    return this.#deps.store.guests.rename(guest);
  }

  async link({ id }: Guest): Promise<DeviceLink> {
    const { store, clock } = this.#deps;
    const secret = newSecret();
    await store.guests.setLink(id, hashOf(secret), clock.now() + LINK_MINUTES * MINUTE);
    return { secret, minutes: LINK_MINUTES };
  }

  /** The guest who made a link, with a token for the device that followed it. That device's own guest joins them. */
  async follow(secret: string, visitor: Visitor): Promise<Answer<Admission>> {
    const { store, clock } = this.#deps;
    const follower = (await this.identify(visitor.tokens))?.guest;
    const { token, arrival } = arrivalOf(visitor, clock.now());
    const outcome = await store.guests.tradeLink(hashOf(secret), arrival);
    if (outcome === 'hasAccount')
      return fail(outcome, 'This device is signed in to an account. Sign out before you follow the link.');
    if (outcome !== 'entered') return fail(outcome);
    const admission = await this.identify([token, ...visitor.tokens]);
    if (!admission) return fail('unknownLink');
    const { id, ids } = admission.guest;
    if (follower && follower.id !== id)
      this.announceMerged(ids.includes(follower.id) ? [follower.id, id] : [follower.id]);
    return { ok: true, ...admission };
  }

  announceMerged(guests: readonly string[]): void {
    this.#deps.relay.announce({ type: 'merged', guests });
    this.reconnect(guests);
  }

  /** Closes the sockets of guests who are no longer who their sockets think. Clients then ask afresh. */
  reconnect(guests: readonly string[]): void {
    for (const socket of this.#deps.io.sockets.sockets.values())
      if (guests.includes(socket.data.guest)) socket.disconnect(true);
  }
}
