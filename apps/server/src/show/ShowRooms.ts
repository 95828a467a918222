import type { GameServer, GameSocket } from '../guests/GameSocket.ts';

const PREFIX = 'show ';
/** `players` are those with no other person to play against. They hear nothing of the crowd. */
const ROOMS = ['waiting', 'spectators', 'players'] as const;

export type ShowRoom = (typeof ROOMS)[number];

export function showsWatchedBy(socket: GameSocket): number {
  return [...socket.rooms].filter((room) => room.startsWith(PREFIX)).length;
}

/** The sockets of this node at one match's show. Each is in one room, until it leaves or closes. */
export class ShowRooms {
  readonly #match: string;
  readonly #io: GameServer;

  constructor(match: string, io: GameServer) {
    this.#match = match;
    this.#io = io;
  }

  get size(): number {
    const { rooms } = this.#io.sockets.adapter;
    return ROOMS.reduce((total, room) => total + (rooms.get(this.#nameOf(room))?.size ?? 0), 0);
  }

  roomOf(socket: GameSocket): ShowRoom | undefined {
    return ROOMS.find((room) => socket.rooms.has(this.#nameOf(room)));
  }

  /** With no room, the socket leaves. */
  move(socket: GameSocket, to?: ShowRoom): void {
    const from = this.roomOf(socket);
    if (from) void socket.leave(this.#nameOf(from));
    if (to) void socket.join(this.#nameOf(to));
  }

  /** All but those who wait. */
  admitted(): GameSocket[] {
    const { adapter, sockets } = this.#io.sockets;
    return (['spectators', 'players'] as const)
      .flatMap((room) => [...(adapter.rooms.get(this.#nameOf(room)) ?? [])])
      .flatMap((id) => sockets.get(id) ?? []);
  }

  /** What is sent to it is encoded once. */
  to(room: ShowRoom): ReturnType<GameServer['to']> {
    return this.#io.to(this.#nameOf(room));
  }

  #nameOf(room: ShowRoom): string {
    return `${PREFIX}${this.#match} ${room}`;
  }
}
