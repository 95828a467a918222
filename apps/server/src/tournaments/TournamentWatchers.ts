import { fail, isCode, type Refused } from '@lairlands/protocol';
import type { GameServer, GameSocket } from '../guests/GameSocket.ts';
import type { TournamentStore } from '../store/tournaments/TournamentStore.ts';

export const TOURNAMENTS_PER_SOCKET = 10;

const ROOM = 'tournament ';

/** Tells those who watch a tournament that it has changed. It asks the store, so it needs no news from other nodes. */
export class TournamentWatchers {
  readonly #io: GameServer;
  readonly #tournaments: TournamentStore;
  /** For each tournament that is watched here, the last version that needs no telling. */
  readonly #told = new Map<string, number>();

  constructor(io: GameServer, tournaments: TournamentStore) {
    this.#io = io;
    this.#tournaments = tournaments;
  }

  async watch(socket: GameSocket, id: string): Promise<Refused | undefined> {
    const others = [...socket.rooms].filter((room) => room.startsWith(ROOM) && room !== ROOM + id);
    if (others.length >= TOURNAMENTS_PER_SOCKET)
      return fail('tooManyTables', 'This connection watches too many tournaments. Leave one first.');
    const [latest] = isCode(id) ? await this.#tournaments.versionsOf([id]) : [];
    if (!latest) return fail('unknownTournament');
    await socket.join(ROOM + id);
    if (!this.#told.has(id)) this.#told.set(id, latest.ready ? latest.version : 0);
    return undefined;
  }

  async unwatch(socket: GameSocket, id: string): Promise<void> {
    await socket.leave(ROOM + id);
  }

  /** One query for all that are watched, and none if none is. However much has changed, each is told once. */
  async beat(): Promise<void> {
    for (const id of this.#told.keys())
      if (!this.#io.sockets.adapter.rooms.has(ROOM + id)) this.#told.delete(id);
    for (const { id, version, ready } of await this.#tournaments.versionsOf([...this.#told.keys()])) {
      if (!ready || version === this.#told.get(id)) continue;
      this.#told.set(id, version);
      this.#io.to(ROOM + id).emit('tournament', { tournament: id });
    }
  }
}
