import { type MatchHistory, seatsOf } from '@lairlands/core';
import { type ChatLine, type ChatRoom, LIMITS } from '@lairlands/protocol';
import type { Relay } from '../cluster/Relay.ts';
import type { Caller } from '../guests/Caller.ts';
import type { GameServer, GameSocket } from '../guests/GameSocket.ts';
import type { Clock } from '../platform/Clock.ts';
import { Queue } from '../platform/Queue.ts';
import { CHAT_ROOMS } from '../store/ChatStore.ts';
import type { GuestIds } from '../store/GuestStore.ts';
import type { Store } from '../store/Store.ts';
import { idIn, seatsHeld } from './seating.ts';

interface Deps {
  readonly store: Store;
  readonly clock: Clock;
  readonly relay: Relay;
  readonly io: GameServer;
}

/** A match's two rooms. A guest's room follows from holding a seat, however they chose to look at the match. */
export class Chat {
  readonly #id: string;
  readonly #history: MatchHistory;
  readonly #deps: Deps;
  readonly #queue = new Queue();
  readonly #sockets = new Set<GameSocket>();
  #lines: readonly ChatLine[] = [];

  constructor(id: string, history: MatchHistory, deps: Deps) {
    this.#id = id;
    this.#history = history;
    this.#deps = deps;
  }

  get lastLine(): number {
    return this.#lines.at(-1)?.number ?? 0;
  }

  /** Gives the lines so far. */
  admit(socket: GameSocket): ChatLine[] {
    this.#sockets.add(socket);
    return this.#readable(this.#lines, this.#roomOf(socket.data.ids));
  }

  dismiss(socket: GameSocket): void {
    this.#sockets.delete(socket);
  }

  async say(speaker: Caller, id: string, text: string): Promise<void> {
    const { store, clock, relay } = this.#deps;
    const guest = idIn(this.#history.match, speaker);
    // A player keeps the name that they sat down with, or a rename could pass them off as someone else.
    const name = this.#history.match.players.find((player) => player.guest === guest)?.name;
    const line = {
      room: this.#roomOf(speaker.ids),
      name: name ?? (await store.guests.named(guest)).name,
      text,
    };
    await store.chat.add(this.#id, `${guest}:${id}`, line, clock.now());
    relay.announce({ type: 'chat', match: this.#id });
    await this.catchUp();
  }

  catchUp(): Promise<void> {
    return this.#queue.run(async () => {
      const fresh = (await this.#deps.store.chat.after(this.#id, this.lastLine)).map(({ id, ...line }) => ({
        ...line,
        seat:
          line.room === 'players' ? seatsOf(this.#history.match, id.slice(0, id.indexOf(':')))[0] : undefined,
      }));
      const all = [...this.#lines, ...fresh];
      this.#lines = CHAT_ROOMS.flatMap((room) =>
        all.filter((line) => line.room === room).slice(-LIMITS.chatHistory),
      ).sort((one, other) => one.number - other.number);
      for (const room of CHAT_ROOMS) this.#tell(room, fresh);
    });
  }

  /** At the end, the players get what the spectators said. */
  openToPlayers(): void {
    this.#tell(
      'players',
      this.#lines.filter(({ room }) => room === 'spectators'),
    );
  }

  #tell(reader: ChatRoom, news: readonly ChatLine[]): void {
    const lines = this.#readable(news, reader);
    if (lines.length === 0) return;
    const ids = [...this.#sockets]
      .filter(({ data }) => this.#roomOf(data.ids) === reader)
      .map(({ id }) => id);
    // With no ids, socket.io would send to everyone.
    if (ids.length > 0) this.#deps.io.to(ids).emit('said', { match: this.#id, lines });
  }

  #readable(lines: readonly ChatLine[], reader: ChatRoom): ChatLine[] {
    return lines.filter(
      ({ room }) => room === reader || (reader === 'players' && this.#history.match.outcome),
    );
  }

  #roomOf(ids: GuestIds): ChatRoom {
    return seatsHeld(this.#history.match, ids).length > 0 ? 'players' : 'spectators';
  }
}
