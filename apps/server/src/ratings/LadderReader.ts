import { LADDER_MARKS, type Ladder, type OwnBot, type RatedMode } from '@lairlands/protocol';
import type { Presence } from '../cluster/Presence.ts';
import { guestTopic } from '../cluster/topics.ts';
import type { Clock } from '../platform/Clock.ts';
import type { Store } from '../store/Store.ts';
import { byMode } from './byMode.ts';

interface Deps {
  readonly store: Pick<Store, 'bots' | 'ratings'>;
  readonly presence: Presence;
  readonly clock: Clock;
}

/** Where bots stand, and which of them can be challenged at this moment. */
export class LadderReader {
  readonly #deps: Deps;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  async read(mode: RatedMode, asker: string | undefined): Promise<Ladder> {
    const { store, clock } = this.#deps;
    const { entries, total } = await store.ratings.ladder(mode, clock.now(), asker);
    const isOnline = await this.#whoIsOn(entries);
    return {
      entries: entries.map(({ id, ...rung }) => ({ ...rung, online: isOnline(id) })),
      total,
      marks: LADDER_MARKS[mode],
    };
  }

  async botsOf(owner: string): Promise<OwnBot[]> {
    const { store, clock } = this.#deps;
    const bots = await store.bots.of(owner);
    const isOnline = await this.#whoIsOn(bots);
    return Promise.all(
      bots.map(async ({ id, name }) => ({
        handle: name,
        online: isOnline(id),
        ratings: await byMode((mode) => store.ratings.ranked(id, mode, clock.now(), 'bot')),
      })),
    );
  }

  async #whoIsOn(bots: readonly { id: string }[]): Promise<(id: string) => boolean> {
    const present = await this.#deps.presence.occupied(bots.map(({ id }) => guestTopic(id)));
    return (id) => present.has(guestTopic(id));
  }
}
