import type { Answer, PushState, PushTarget } from '@lairlands/protocol';
import type { Api } from './Api.ts';

/** This session's subscription to Web Push. */
export class Push {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  read(): Promise<Answer<PushState>> {
    return this.#api.request('push');
  }

  /** It replaces the session's last one. */
  subscribe(target: PushTarget): Promise<Answer> {
    return this.#api.request('push/subscribe', target);
  }

  unsubscribe(): Promise<Answer> {
    return this.#api.request('push/unsubscribe', {});
  }
}
