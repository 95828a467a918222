import type {
  AccountExport,
  Answer,
  Claimed,
  Greeting,
  OwnAccount,
  PasskeyChallenge,
  Recoverable,
} from '@lairlands/protocol';
import type { Api } from './Api.ts';

export interface SignInOptions {
  /** Unless it is false, the matches of the guest that this was come along. */
  readonly merge?: boolean;
}

/** Opens the socket anew if a change of token succeeds. */
type RejoinAfter = <T>(change: Promise<Answer<T>>) => Promise<Answer<T>>;

/** The guest's own account. */
export class Account {
  readonly #api: Api;
  readonly #rejoinAfter: RejoinAfter;

  constructor(api: Api, rejoinAfter: RejoinAfter) {
    this.#api = api;
    this.#rejoinAfter = rejoinAfter;
  }

  /** Makes this guest an account, with all their history. */
  async claim(handle: string, password: string): Promise<Answer<Claimed>> {
    const greeting = await this.#api.greet();
    if (!greeting.ok) return greeting;
    // A program keeps its token, and a browser is given a new cookie.
    return greeting.token
      ? this.#api.change('account', { handle, password })
      : this.#change('account', { handle, password });
  }

  /** With its sessions and passkeys. */
  read(): Promise<Answer<OwnAccount>> {
    return this.#api.request('account');
  }

  signIn(handle: string, password: string, options?: SignInOptions): Promise<Answer<Greeting>> {
    return this.#change('account/sign-in', { handle, password, ...options });
  }

  /** Signs in with a recovery code, ends every other session, and gives the next code. */
  recover(
    handle: string,
    code: string,
    newPassword: string,
    options?: SignInOptions,
  ): Promise<Answer<Claimed>> {
    return this.#change('account/recover', { handle, code, newPassword, ...options });
  }

  /** Becomes a new guest. */
  signOut(): Promise<Answer<Greeting>> {
    return this.#change('account/sign-out', {});
  }

  /** Ends every other session. */
  changePassword(password: string, newPassword: string): Promise<Answer> {
    return this.#api.request('account/password', { password, newPassword });
  }

  renewRecoveryCode(password: string): Promise<Answer<Recoverable>> {
    return this.#api.request('account/recovery-code', { password });
  }

  endSession(id: string): Promise<Answer> {
    return this.#api.request('account/sessions/end', { id });
  }

  endOtherSessions(): Promise<Answer> {
    return this.#api.request('account/sessions/end-others', {});
  }

  export(): Promise<Answer<AccountExport>> {
    return this.#api.request('account/export');
  }

  /** For good. It becomes a new guest, and answers with that one. */
  async delete(password: string): Promise<Answer<Greeting>> {
    const answer = await this.#api.request('account/delete', { password });
    return answer.ok ? this.#change('guest', {}) : answer;
  }

  /** What a browser needs to make the credential for `addPasskey`. */
  challengeToAddPasskey(password: string): Promise<Answer<PasskeyChallenge>> {
    return this.#api.request('account/passkeys/challenge', { password });
  }

  addPasskey(credential: object): Promise<Answer> {
    return this.#api.request('account/passkeys', { credential });
  }

  removePasskey(id: string): Promise<Answer> {
    return this.#api.request('account/passkeys/remove', { id });
  }

  /** What a browser needs to get the credential for `signInWithPasskey`. */
  challengeToSignIn(): Promise<Answer<PasskeyChallenge>> {
    return this.#api.fetch('account/sign-in/challenge', {});
  }

  signInWithPasskey(credential: object, options?: SignInOptions): Promise<Answer<Greeting>> {
    return this.#change('account/sign-in/passkey', { credential, ...options });
  }

  #change<T extends Greeting>(path: string, body: object): Promise<Answer<T>> {
    return this.#rejoinAfter(this.#api.change<T>(path, body));
  }
}
