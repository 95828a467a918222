import type { Answer, BotToken, Ladder, OwnBot, RatedMode } from '@lairlands/protocol';
import type { Api } from './Api.ts';

/** An account's bots, and the ladder that all bots climb. */
export class Bots {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  list(): Promise<Answer<{ bots: readonly OwnBot[] }>> {
    return this.#api.request('bots');
  }

  add(handle: string): Promise<Answer<BotToken>> {
    return this.#api.request('bots', { handle });
  }

  /** The token that the bot had stops working. */
  renewToken(handle: string): Promise<Answer<BotToken>> {
    return this.#api.request('bots/token', { handle });
  }

  delete(handle: string): Promise<Answer> {
    return this.#api.request('bots/delete', { handle });
  }

  ladder(mode: RatedMode): Promise<Answer<Ladder>> {
    return this.#api.request(`ladder/${mode}`);
  }
}
