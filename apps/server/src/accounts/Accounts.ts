import { type Answer, fail, type OwnAccount, type Recoverable, type Refused } from '@lairlands/protocol';
import type { Verdict } from '../guards/RateLimits.ts';
import type { Caller } from '../guests/Caller.ts';
import type { Admission } from '../guests/Guests.ts';
import { arrivalOf, type Visitor } from '../guests/Visitor.ts';
import type { Clock } from '../platform/Clock.ts';
import { lookupOf } from '../store/accounts/handleKeys.ts';
import type { KnownGuest } from '../store/GuestStore.ts';
import type { Store } from '../store/Store.ts';
import type { Guesses } from './Guesses.ts';
import type { Hasher } from './Hasher.ts';
import { hashOfCode, newRecoveryCode } from './recoveryCode.ts';
import { isReserved, RESERVED_HANDLE } from './reservedHandles.ts';
import type { Sessions } from './Sessions.ts';

interface Deps {
  readonly store: Pick<Store, 'accounts' | 'sessions' | 'passkeys'>;
  readonly sessions: Sessions;
  readonly guesses: Guesses;
  readonly hasher: Hasher;
  readonly clock: Clock;
}

function whyTooPlain(password: string, handle: string): Refused | undefined {
  return lookupOf(password) === lookupOf(handle)
    ? fail('badMessage', 'A password cannot be the handle.')
    : undefined;
}

/** Claiming a handle, and all that is done with a password or a recovery code. */
export class Accounts {
  readonly #deps: Deps;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  /** A browser gets a new `token`, in case somebody planted or copied its cookie. A program keeps its own. */
  async claim(
    guest: KnownGuest,
    handle: string,
    password: string,
    visitor: Visitor,
  ): Promise<Answer<Recoverable & { token?: string }>> {
    const { store, sessions, guesses, hasher, clock } = this.#deps;
    if (guest.account) return fail('hasAccount');
    if (isReserved(handle)) return RESERVED_HANDLE;
    if (await store.accounts.byHandle(handle)) return fail('handleTaken');
    const hashed = whyTooPlain(password, handle) ?? (await hasher.hash(password, visitor.address));
    if (!hashed.ok) return hashed;
    const recoveryCode = newRecoveryCode();
    const secrets = { password: hashed.hash, recovery: hashOfCode(recoveryCode) };
    const fresh = visitor.bearer ? undefined : arrivalOf(visitor, clock.now());
    const outcome = await store.accounts.add(guest, handle, secrets, clock.now(), fresh?.arrival);
    if (outcome !== 'added') return fail(outcome);
    await guesses.trust(guest.id, visitor);
    if (fresh) await sessions.announceEnded();
    return { ok: true, recoveryCode, token: fresh?.token };
  }

  async read({ id, name, tokenHash }: KnownGuest): Promise<Answer<OwnAccount>> {
    const { accounts, sessions, passkeys } = this.#deps.store;
    const createdAt = await accounts.createdAt(id);
    if (createdAt === undefined) return fail('needsAccount');
    return {
      ok: true,
      handle: name,
      createdAt,
      sessions: await sessions.of(id, tokenHash),
      passkeys: await passkeys.of(id),
    };
  }

  /** An unknown handle takes the same steps as a known one. */
  async signIn(handle: string, password: string, visitor: Visitor): Promise<Answer<Admission>> {
    const { store, sessions, guesses, hasher } = this.#deps;
    const id = (await store.accounts.byHandle(handle))?.id;
    const hash = (await store.accounts.secretsOf(id ?? ''))?.password;
    const guess = await guesses.judge(await guesses.ofVisitor(handle, id, visitor), () =>
      hasher.check(password, hash, visitor.address),
    );
    if (!guess.ok) return guess;
    if (!guess.right || !id || !hash) return fail('wrongPassword');
    const admission = await sessions.open(id, visitor, (arrival) => store.accounts.signIn(id, hash, arrival));
    if (admission?.ok) await guesses.trust(id, visitor);
    return admission ?? fail('wrongPassword');
  }

  /** Wrong codes are not counted: none can be guessed, and a limit would only let strangers shut this way in. */
  async recover(
    handle: string,
    code: string,
    newPassword: string,
    visitor: Visitor,
  ): Promise<Answer<Admission & Recoverable>> {
    const { store, sessions, guesses, hasher } = this.#deps;
    const [id, given] = [(await store.accounts.byHandle(handle))?.id, hashOfCode(code)];
    if (!id || (await store.accounts.secretsOf(id))?.recovery !== given) return fail('wrongCode');
    const hashed = whyTooPlain(newPassword, handle) ?? (await hasher.hash(newPassword, visitor.address));
    if (!hashed.ok) return hashed;
    const recoveryCode = newRecoveryCode();
    const next = { password: hashed.hash, recovery: hashOfCode(recoveryCode) };
    const admission = await sessions.open(id, visitor, (arrival) =>
      store.accounts.recover(id, given, next, arrival),
    );
    if (!admission?.ok) return admission ?? fail('wrongCode');
    await guesses.trust(id, visitor);
    return { ...admission, recoveryCode };
  }

  /** For what a session alone may not do. A wrong one counts as a guess. */
  async checkPassword({ guest, address }: Caller, password: string): Verdict {
    const { store, guesses, hasher } = this.#deps;
    const secrets = await store.accounts.secretsOf(guest);
    if (!secrets) return fail('needsAccount');
    const guess = await guesses.judge(guesses.ofSession(guest), () =>
      hasher.check(password, secrets.password, address),
    );
    if (!guess.ok) return guess;
    return guess.right ? undefined : fail('wrongPassword', 'That is not your password.');
  }

  /** Once `checkPassword` has passed the old one. */
  async setPassword(guest: KnownGuest, password: string, address: string): Promise<Answer> {
    const { store, sessions, hasher, clock } = this.#deps;
    const hashed = whyTooPlain(password, guest.name) ?? (await hasher.hash(password, address));
    if (!hashed.ok) return hashed;
    if (!(await store.accounts.change(guest, { password: hashed.hash }, clock.now())))
      return fail('unknownGuest');
    await sessions.announceEnded();
    return { ok: true };
  }

  /** Once `checkPassword` has passed. */
  async renewRecoveryCode(guest: KnownGuest): Promise<Answer<Recoverable>> {
    const { store, clock } = this.#deps;
    const recoveryCode = newRecoveryCode();
    const changed = await store.accounts.change(guest, { recovery: hashOfCode(recoveryCode) }, clock.now());
    return changed ? { ok: true, recoveryCode } : fail('unknownGuest');
  }
}
