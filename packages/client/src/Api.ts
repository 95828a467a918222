import { type Answer, fail, type Greeting, type Refused } from '@lairlands/protocol';

const TIMEOUT_MS = 20_000;

/** The HTTP side of a connection, and who the guest is. */
export class Api {
  readonly #url: URL;
  readonly #bearer: boolean;
  #token: string | undefined;
  #greeting: Promise<Answer<Greeting>> | undefined;
  /** While the guest is becoming somebody else. */
  #changing: Promise<unknown> = Promise.resolve();
  #refusal: Refused | undefined;

  /** @internal The published types leave it out, since a project may have no type for `URL`. */
  constructor(url: URL, bearer: boolean, token: string | undefined) {
    this.#url = url;
    this.#bearer = bearer;
    this.#token = token;
  }

  get token(): string | undefined {
    return this.#token;
  }

  greet(): Promise<Answer<Greeting>> {
    // With a token that has just been taken away, it would make a new guest.
    this.#greeting ??= this.#changing.then(() => this.#become('guest', {}));
    return this.#greeting;
  }

  /** The next request asks again who the guest is. */
  forget(): void {
    this.#greeting = undefined;
  }

  /** Gives every later request this answer, without sending it. */
  refuseAll(refusal: Refused): void {
    this.#refusal = refusal;
  }

  /** Makes a request that may give the guest another token. */
  change<T extends Greeting>(path: string, body: object): Promise<Answer<T>> {
    // A greeting still on its way would set its cookie over this one's.
    const changed = Promise.all([this.#greeting, this.#changing]).then(() => this.#become<T>(path, body));
    this.#changing = changed;
    this.forget();
    return changed;
  }

  async request<T>(path: string, body?: object): Promise<Answer<T>> {
    const greeting = await this.greet();
    return greeting.ok ? this.fetch(path, body) : greeting;
  }

  /** Unlike `request`, it does not first become a guest. */
  async fetch<T>(path: string, body?: object): Promise<Answer<T>> {
    if (this.#refusal) return this.#refusal;
    try {
      const response = await fetch(new URL(`api/${path}`, this.#url), {
        method: body ? 'POST' : 'GET',
        headers: {
          'content-type': 'application/json',
          ...(this.#token && { authorization: `Bearer ${this.#token}` }),
        },
        body: body && JSON.stringify(body),
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      return (await response.json()) as Answer<T>;
    } catch {
      return fail('unreachable');
    }
  }

  async #become<T extends Greeting>(path: string, body: object): Promise<Answer<T>> {
    const answer = await this.fetch<T>(path, { ...body, bearer: this.#bearer });
    if (answer.ok) this.#token = answer.token ?? this.#token;
    else this.forget();
    return answer;
  }
}
