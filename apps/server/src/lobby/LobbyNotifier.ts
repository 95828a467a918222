import { SECOND } from '@lairlands/core';
import type { Relay } from '../cluster/Relay.ts';
import type { GameServer } from '../guests/GameSocket.ts';
import type { Clock } from '../platform/Clock.ts';
import type { LiveList } from './LiveList.ts';

export const LOBBY_ROOM = 'lobby';
/** Scores and whose turn it is change with no announcement. */
const QUIET_MS = 5 * SECOND;

export function ownLobbyRoom(guest: string): string {
  return `${LOBBY_ROOM} ${guest}`;
}

interface Deps {
  readonly io: GameServer;
  readonly relay: Relay;
  readonly clock: Clock;
  readonly liveList: LiveList;
}

/** Tells those in the lobby to look again, at most once a beat however much changes. */
export class LobbyNotifier {
  readonly #deps: Deps;
  #changed = false;
  #announced = false;
  #notifiedAt = 0;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  changedHere(): void {
    if (!this.#announced) this.#deps.relay.announce({ type: 'lobby' });
    this.#announced = true;
    this.changedElsewhere();
  }

  changedElsewhere(): void {
    this.#deps.liveList.forget();
    this.#changed = true;
  }

  /** A page that is not waiting for anything looks only seldom, so those whose invite was taken are told at once. */
  joinedHere(guests: readonly string[]): void {
    this.#deps.relay.announce({ type: 'joined', guests });
    this.joinedElsewhere(guests);
  }

  joinedElsewhere(guests: readonly string[]): void {
    for (const guest of guests) this.#deps.io.to(ownLobbyRoom(guest)).emit('lobby', { mine: true });
  }

  beat(): void {
    const { io, clock } = this.#deps;
    if (!this.#changed && clock.now() - this.#notifiedAt < QUIET_MS) return;
    io.to(LOBBY_ROOM).emit('lobby');
    this.#changed = false;
    this.#announced = false;
    this.#notifiedAt = clock.now();
  }
}
