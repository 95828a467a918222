import { MINUTE } from '@lairlands/core';
import { type Answer, fail, LIMITS, type PasskeyChallenge } from '@lairlands/protocol';
import { deviceOf } from '../guests/deviceOf.ts';
import type { Admission } from '../guests/Guests.ts';
import type { Visitor } from '../guests/Visitor.ts';
import type { Clock } from '../platform/Clock.ts';
import type { PasskeyStore } from '../store/accounts/PasskeyStore.ts';
import type { KnownGuest } from '../store/GuestStore.ts';
import type { Guesses } from './Guesses.ts';
import type { RelyingParty } from './relyingParty.ts';
import type { Sessions } from './Sessions.ts';
import type { Assertion, Registration } from './webauthn.ts';

const CHALLENGE_MS = 5 * MINUTE;
/** The purpose of a challenge to add a passkey is the hash of the token that gave the password for it. */
const TO_SIGN_IN = 'sign-in';

/** The library is slow to load, and a server on a LAN never needs it. */
function webauthn(): Promise<typeof import('./webauthn.ts')> {
  return import('./webauthn.ts');
}

interface Deps {
  readonly store: PasskeyStore;
  readonly sessions: Sessions;
  readonly guesses: Guesses;
  readonly clock: Clock;
}

/** Adding a passkey and signing in with one each take two requests, which may reach different nodes. */
export class Passkeys {
  readonly #deps: Deps;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  /** Once the password has been checked. */
  async beginAdding(guest: KnownGuest, party: RelyingParty): Promise<Answer<PasskeyChallenge>> {
    const own = await this.#deps.store.of(guest.id);
    if (own.length >= LIMITS.passkeys) return fail('tooManyPasskeys');
    return this.#pose(
      await (await webauthn()).optionsToRegister(party, guest, own, CHALLENGE_MS),
      guest.tokenHash,
    );
  }

  async add(
    guest: KnownGuest,
    party: RelyingParty,
    credential: Registration,
    userAgent?: string,
  ): Promise<Answer> {
    const { store, clock } = this.#deps;
    const challenge = await this.#takeChallenge(credential, guest.tokenHash);
    const made = challenge && (await (await webauthn()).verifyRegistration(party, credential, challenge));
    if (!made) return fail('badPasskey');
    const outcome = await store.add(guest, {
      id: made.id,
      site: party.id,
      public_key: Buffer.from(made.publicKey).toString('base64url'),
      counter: made.counter,
      device: deviceOf(userAgent) ?? null,
      created_at: clock.now(),
      used_at: null,
    });
    return outcome === 'added' ? { ok: true } : fail(outcome);
  }

  async remove(account: string, id: string): Promise<Answer> {
    return (await this.#deps.store.remove(account, id))
      ? { ok: true }
      : fail('unknownPasskey', 'You have no such passkey.');
  }

  async beginSigningIn(party: RelyingParty): Promise<Answer<PasskeyChallenge>> {
    return this.#pose(await (await webauthn()).optionsToSignIn(party, CHALLENGE_MS), TO_SIGN_IN);
  }

  async signIn(party: RelyingParty, credential: Assertion, visitor: Visitor): Promise<Answer<Admission>> {
    const { store, sessions, guesses } = this.#deps;
    const challenge = await this.#takeChallenge(credential, TO_SIGN_IN);
    if (!challenge) return fail('badPasskey');
    const passkey = await store.byId(credential.id);
    if (passkey?.site !== party.id) return fail('unknownPasskey');
    const counter = await (await webauthn()).verifyAssertion(party, credential, challenge, passkey);
    if (counter === undefined) return fail('badPasskey');
    const admission = await sessions.open(passkey.guest_id, visitor, (arrival) =>
      store.signIn(passkey, counter, arrival),
    );
    if (admission?.ok) await guesses.trust(passkey.guest_id, visitor);
    return admission ?? fail('unknownPasskey');
  }

  async #pose(options: { challenge: string }, purpose: string): Promise<Answer<PasskeyChallenge>> {
    const now = this.#deps.clock.now();
    await this.#deps.store.addChallenge(options.challenge, purpose, now, now + CHALLENGE_MS);
    return { ok: true, options };
  }

  async #takeChallenge(credential: Registration | Assertion, purpose: string): Promise<string | undefined> {
    const { store, clock } = this.#deps;
    const challenge = await (await webauthn()).challengeOf(credential);
    return challenge && (await store.takeChallenge(challenge, purpose, clock.now())) ? challenge : undefined;
  }
}
