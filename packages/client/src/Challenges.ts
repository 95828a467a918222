import type { Mode } from '@lairlands/core';
import type { Answer, Challenge, ChallengeLists, ChallengeTerms } from '@lairlands/protocol';
import type { Api } from './Api.ts';
import type { Client } from './Client.ts';
import type { Table } from './Table.ts';

type Sockets = Pick<Client, 'watch' | 'onLobby' | 'onNotice'>;

/** Matches offered by one account to another. */
export class Challenges {
  readonly #api: Api;
  readonly #sockets: Sockets;

  constructor(api: Api, sockets: Sockets) {
    this.#api = api;
    this.#sockets = sockets;
  }

  list(): Promise<Answer<ChallengeLists>> {
    return this.#api.request('challenges');
  }

  /** Makes a match with the sender in its first seat. Watch it to see the answer. */
  send<M extends Mode>(handle: string, terms: ChallengeTerms<M>): Promise<Answer<{ match: string }>> {
    return this.#api.request('challenges', { ...terms, handle });
  }

  /** Takes the seat, and gives the table. */
  async accept<M extends Mode = Mode>(match: string): Promise<Answer<{ table: Table<M> }>> {
    const watched = await this.#sockets.watch<M>(match);
    if (!watched.ok) return watched;
    const joined = await watched.table.join();
    if (joined.ok) return watched;
    watched.table.leave();
    return joined;
  }

  decline(match: string): Promise<Answer> {
    return this.#api.request(`challenges/${encodeURIComponent(match)}/decline`, {});
  }

  withdraw(match: string): Promise<Answer> {
    return this.#api.request(`challenges/${encodeURIComponent(match)}/withdraw`, {});
  }

  /** Calls back once for each challenge received, those that wait already included. Returns the function that stops it. */
  onReceived(listener: (challenge: Challenge) => void): () => void {
    let told = new Set<string>();
    let stopped = false;
    const look = async (): Promise<void> => {
      const lists = await this.list();
      if (!lists.ok || stopped) return;
      const fresh = lists.received.filter(({ match }) => !told.has(match));
      told = new Set(lists.received.map(({ match }) => match));
      for (const challenge of fresh) listener(challenge);
    };
    // One look at a time, or an older answer could bring back what a newer one had dropped.
    let looking = Promise.resolve();
    let queued = false;
    const lookSoon = (): void => {
      if (queued) return;
      queued = true;
      const next = (): Promise<void> => {
        queued = false;
        return look();
      };
      looking = looking.then(next, next);
    };
    // A notice may be lost, and the lobby's signal makes up for that.
    const stops = [this.#sockets.onNotice(lookSoon), this.#sockets.onLobby(lookSoon)];
    return () => {
      stopped = true;
      for (const stop of stops) stop();
    };
  }
}
