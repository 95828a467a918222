import type { Notice } from '@lairlands/protocol';
import type { Relay } from '../cluster/Relay.ts';
import type { GameServer } from '../guests/GameSocket.ts';
import { ownLobbyRoom } from '../lobby/LobbyNotifier.ts';
import type { Pusher } from './Pusher.ts';

/** Tells a player of what waits for them, on whatever node they are, and by push if they have asked for that. */
export class Notifier {
  readonly #io: GameServer;
  readonly #relay: Relay;
  readonly #pusher: Pusher;

  constructor(io: GameServer, relay: Relay, pusher: Pusher) {
    this.#io = io;
    this.#relay = relay;
    this.#pusher = pusher;
  }

  /** `guest` may be any of their ids. A notice is only a hint: what it tells of can be found in the lobby. */
  tell(guest: string, notice: Notice): void {
    this.#relay.announce({ type: 'notice', guest, notice });
    this.tellHere(guest, notice);
    this.#pusher.push(guest, notice);
  }

  tellHere(guest: string, notice: Notice): void {
    this.#io.to(ownLobbyRoom(guest)).emit('notice', notice);
  }
}
