import { type Answer, fail } from '@lairlands/protocol';
import type { Relay } from '../cluster/Relay.ts';
import type { Sanctions } from '../guards/Sanctions.ts';
import { hashOf } from '../guests/credentials.ts';
import type { GameServer } from '../guests/GameSocket.ts';
import type { Admission, Guests } from '../guests/Guests.ts';
import { arrivalOf, type Visitor } from '../guests/Visitor.ts';
import type { Clock } from '../platform/Clock.ts';
import type { Entry, Holder } from '../store/accounts/AccountStore.ts';
import type { SessionStore } from '../store/accounts/SessionStore.ts';
import type { Arrival } from '../store/GuestStore.ts';

interface Deps {
  readonly store: SessionStore;
  readonly guests: Guests;
  readonly sanctions: Sanctions;
  readonly clock: Clock;
  readonly relay: Relay;
  readonly io: GameServer;
}

/** Opens and ends an account's sessions, and closes the sockets of those that have ended. */
export class Sessions {
  readonly #deps: Deps;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  /** `enter` saves the new session. Undefined if the visitor's proof no longer held by then. */
  async open(
    account: string,
    visitor: Visitor,
    enter: (arrival: Arrival) => Promise<Entry>,
  ): Promise<Answer<Admission> | undefined> {
    const { guests, sanctions, clock } = this.#deps;
    const banned = await sanctions.whyBanned({ guest: account, address: visitor.address });
    if (banned) return banned;
    const before = await guests.identify(visitor.tokens);
    // On a shared computer, the account would take over somebody else's ban.
    const merge = visitor.merge && !(before && (await sanctions.whyBanned({ guest: before.guest.id })));
    const { token, arrival } = arrivalOf({ ...visitor, merge }, clock.now());
    const entry = await enter(arrival);
    if (entry === 'disproved') return undefined;
    if (entry === 'tooManyMerged')
      return fail(entry, 'This account can take in no more guests. Sign in without this browser’s matches.');
    await this.announceEnded();
    const admission = await guests.identify([token]);
    if (!admission) return undefined;
    if (before && !before.guest.account && admission.guest.ids.includes(before.guest.id))
      guests.announceMerged([admission.guest.id]);
    return { ok: true, ...admission };
  }

  async signOut({ tokens, address }: Visitor): Promise<Answer<Admission>> {
    const { store, guests, sanctions, clock } = this.#deps;
    const guest = (await guests.identify(tokens))?.guest.id ?? '';
    // It makes a new guest. The neighbours of a banned account must still be able to leave a computer safely.
    const barred =
      (await sanctions.whyBanned({ guest, address })) && (await sanctions.whyNoNewGuest(address));
    if (barred) return barred;
    await store.endHeld(tokens.map(hashOf), clock.now());
    await this.announceEnded();
    return { ok: true, ...(await guests.create()) };
  }

  async end(account: string, session: string): Promise<Answer> {
    if (!(await this.#deps.store.end(account, session, this.#deps.clock.now())))
      return fail('unknownSession');
    await this.announceEnded();
    return { ok: true };
  }

  async endOthers({ id, tokenHash }: Holder): Promise<Answer> {
    await this.#deps.store.endAll(id, this.#deps.clock.now(), tokenHash);
    await this.announceEnded();
    return { ok: true };
  }

  /** After the store has ended some. */
  announceEnded(): Promise<void> {
    this.#deps.relay.announce({ type: 'sessionsEnded' });
    return this.closeEnded();
  }

  /** Also on each beat, since news may be lost and the `lairlands` command sends none. */
  async closeEnded(): Promise<void> {
    const { store, clock, io } = this.#deps;
    const { sockets } = io.sockets;
    if (sockets.size === 0) return;
    const ended = await store.endedLately(clock.now());
    if (ended.size === 0) return;
    for (const socket of sockets.values()) if (ended.has(socket.data.tokenHash)) socket.disconnect(true);
  }
}
