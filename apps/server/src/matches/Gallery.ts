import { type Annals, diff, type MatchView, type Viewer } from '@lairlands/core';
import type { Sight } from '@lairlands/protocol';
import type { GameServer, GameSocket } from '../sockets/GameSocket.ts';

/** All who look at a match from one place. They share a room, a view and a sequence. */
interface Audience {
  readonly room: string;
  readonly sockets: Set<GameSocket>;
  view: MatchView;
  /** Where in the annals its events have got to. */
  told: number;
  seq: number;
}

/** The one door out of a match: each audience gets only what follows from its own view. */
export class Gallery {
  readonly #io: GameServer;
  readonly #id: string;
  readonly #annals: Annals;
  readonly #audiences = new Map<Viewer, Audience>();

  constructor(io: GameServer, id: string, annals: Annals) {
    this.#io = io;
    this.#id = id;
    this.#annals = annals;
  }

  isEmpty(): boolean {
    return this.#audiences.size === 0;
  }

  watching(): number {
    return this.#audiences.get('spectator')?.sockets.size ?? 0;
  }

  admit(socket: GameSocket, viewer: Viewer): Omit<Sight, 'seats'> {
    this.dismiss(socket);
    const { events: chronicle, until: told } = this.#annals.eventsFor(viewer);
    const audience = this.#audiences.get(viewer) ?? {
      room: `${this.#id}:${viewer}`,
      sockets: new Set(),
      view: this.#annals.viewFor(viewer),
      told,
      seq: 0,
    };
    this.#audiences.set(viewer, audience);
    audience.sockets.add(socket);
    if (viewer === 'spectator') this.pulse();
    void socket.join(audience.room);
    return {
      match: this.#id,
      viewer,
      seq: audience.seq,
      view: audience.view,
      chronicle,
      watching: this.watching(),
    };
  }

  dismiss(socket: GameSocket): void {
    for (const [viewer, { room, sockets }] of this.#audiences) {
      if (!sockets.delete(socket)) continue;
      void socket.leave(room);
      if (sockets.size === 0) this.#audiences.delete(viewer);
      if (viewer === 'spectator') this.pulse();
    }
  }

  /** Brings every audience up to the annals, which hold only what is saved. */
  show(): void {
    for (const [viewer, audience] of this.#audiences) {
      const view = this.#annals.viewFor(viewer);
      const patch = diff(audience.view, view);
      const { events, until } = this.#annals.eventsFor(viewer, audience.told);
      audience.told = until;
      if (!patch && events.length === 0) continue;
      audience.view = view;
      audience.seq += 1;
      this.#io
        .to(audience.room)
        .emit('update', { match: this.#id, seq: audience.seq, events, patch: patch ?? {} });
    }
  }

  pulse(): void {
    for (const { room, seq } of this.#audiences.values()) {
      this.#io.to(room).emit('pulse', { match: this.#id, seq, watching: this.watching() });
    }
  }
}
