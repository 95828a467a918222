import type { Answer, Greeting } from '@lairlands/protocol';
import type { Api } from './Api.ts';

/** The guest's own account. */
export class Account {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  /** Makes this guest an account, with all their history. */
  claim(handle: string, password: string): Promise<Answer<Greeting>> {
    return this.#api.request<Greeting>('account', { handle, password }).finally(() => this.#api.forget());
  }
}
