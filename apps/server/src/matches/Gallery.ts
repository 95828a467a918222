import { diff, eventsFor, type Match, type MatchView, type Told, type Viewer, viewOf } from '@lairlands/core';
import type { GameServer, GameSocket } from '../sockets/GameSocket.ts';

/** All who look at a match from one place. They share a room, a view and a sequence. */
interface Audience {
  readonly room: string;
  readonly sockets: Set<GameSocket>;
  view: MatchView;
  seq: number;
}

/** The one door out of a match: each audience gets only what follows from its own view. */
export class Gallery {
  readonly #io: GameServer;
  readonly #id: string;
  readonly #audiences = new Map<Viewer, Audience>();

  constructor(io: GameServer, id: string) {
    this.#io = io;
    this.#id = id;
  }

  isEmpty(): boolean {
    return this.#audiences.size === 0;
  }

  watching(): number {
    return this.#audiences.get('spectator')?.sockets.size ?? 0;
  }

  admit(socket: GameSocket, viewer: Viewer, match: Match): Pick<Audience, 'view' | 'seq'> {
    this.dismiss(socket);
    const audience = this.#audiences.get(viewer) ?? {
      room: `${this.#id}:${viewer}`,
      sockets: new Set(),
      view: viewOf(match, viewer),
      seq: 0,
    };
    this.#audiences.set(viewer, audience);
    audience.sockets.add(socket);
    if (viewer === 'spectator') this.pulse();
    void socket.join(audience.room);
    return { view: audience.view, seq: audience.seq };
  }

  dismiss(socket: GameSocket): void {
    for (const [viewer, { room, sockets }] of this.#audiences) {
      if (!sockets.delete(socket)) continue;
      void socket.leave(room);
      if (sockets.size === 0) this.#audiences.delete(viewer);
      if (viewer === 'spectator') this.pulse();
    }
  }

  /** Call only with a step that is saved. */
  show(match: Match, told: readonly Told[]): void {
    for (const [viewer, audience] of this.#audiences) {
      const view = viewOf(match, viewer);
      const patch = diff(audience.view, view);
      const events = eventsFor(told, viewer);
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
