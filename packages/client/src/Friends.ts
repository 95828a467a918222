import type { Answer, FriendLists } from '@lairlands/protocol';
import type { Api } from './Api.ts';

/** The accounts that this one follows. */
export class Friends {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  list(): Promise<Answer<FriendLists>> {
    return this.#api.request('friends');
  }

  follow(handle: string): Promise<Answer> {
    return this.#api.request('friends/follow', { handle });
  }

  unfollow(handle: string): Promise<Answer> {
    return this.#api.request('friends/unfollow', { handle });
  }
}
