import { type Answer, type Channel, fail, isCode, type OnAir } from '@lairlands/protocol';
import type { Verdict } from '../guards/RateLimits.ts';
import type { GameSocket } from '../guests/GameSocket.ts';
import type { Report } from '../platform/Report.ts';
import { roomOf, Station, type StationDeps, TV_ROOM } from './Station.ts';

export const CHANNELS_PER_SOCKET = 5;

interface Deps extends StationDeps {
  readonly report: Report;
}

/** The channels that somebody on this node watches. One that nobody does costs nothing. */
export class Tv {
  readonly #deps: Deps;
  /** By room. */
  readonly #stations = new Map<string, Station>();

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  /** Unless it is refused, `welcome` gets what is on, before any change to that. */
  async watch(
    socket: GameSocket,
    channel: Channel,
    welcome: (answer: Answer<{ onAir: OnAir }>) => void,
  ): Verdict {
    const { store, exhibitions } = this.#deps;
    const { tournament } = channel;
    const room = roomOf(channel);
    const others = [...socket.rooms].filter((each) => each.startsWith(TV_ROOM) && each !== room);
    if (others.length >= CHANNELS_PER_SOCKET)
      return fail('tooManyTables', 'This connection watches too many channels. Leave one first.');
    if (tournament !== undefined) {
      const known = isCode(tournament) && (await store.tournaments.versionsOf([tournament])).length > 0;
      if (!known) return fail('unknownTournament');
    }
    const station = this.#stations.get(room) ?? new Station(channel, this.#deps);
    this.#stations.set(room, station);
    station.entering++;
    try {
      await station.ready();
      void socket.join(room);
    } finally {
      station.entering--;
    }
    welcome({ ok: true, onAir: station.onAir });
    exhibitions.wakeWatched();
    return undefined;
  }

  async unwatch(socket: GameSocket, channel: Channel): Promise<void> {
    await socket.leave(roomOf(channel));
  }

  async beat(): Promise<void> {
    const { io, exhibitions, report } = this.#deps;
    for (const [room, station] of this.#stations) {
      if (station.entering > 0) continue;
      if (io.sockets.adapter.rooms.has(room)) await station.beat().catch(report);
      else {
        station.close();
        this.#stations.delete(room);
      }
    }
    exhibitions.wakeWatched();
  }
}
