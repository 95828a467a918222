import { SECOND } from '@lairlands/core';
import type { Site } from '../Site.ts';
import type { LiveList } from './LiveList.ts';

export const LOBBY_ROOM = 'lobby';
/** Scores and whose turn it is change with no announcement. */
const QUIET_MS = 5 * SECOND;

/** Tells those in the lobby to look again, at most once a beat however much changes. */
export class LobbyBell {
  readonly #site: Site;
  readonly #liveList: LiveList;
  #changed = false;
  #announced = false;
  #rungAt = 0;

  constructor(site: Site, liveList: LiveList) {
    this.#liveList = liveList;
    this.#site = site;
  }

  changedHere(): void {
    if (!this.#announced) this.#site.relay.announce({ type: 'lobby' });
    this.#announced = true;
    this.changedElsewhere();
  }

  changedElsewhere(): void {
    this.#liveList.forget();
    this.#changed = true;
  }

  beat(): void {
    const { io, clock } = this.#site;
    if (!this.#changed && clock.now() - this.#rungAt < QUIET_MS) return;
    io.to(LOBBY_ROOM).emit('lobby');
    this.#changed = false;
    this.#announced = false;
    this.#rungAt = clock.now();
  }
}
