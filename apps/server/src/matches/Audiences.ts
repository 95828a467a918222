import {
  diff,
  gameOf,
  type KnownDiffs,
  type MatchHistory,
  type MatchView,
  type Seat,
  type Viewer,
} from '@lairlands/core';
import type { Attendance, ViewerState } from '@lairlands/protocol';
import type { Occupancy, Presence } from '../cluster/Presence.ts';
import { placeAt } from '../cluster/topics.ts';
import type { Uptime } from '../cluster/Uptime.ts';
import type { GameSocket } from '../guests/GameSocket.ts';
import { sendToAll } from '../guests/sendToAll.ts';

/** In a larger crowd, one more or less can wait for the heartbeat. Telling all of each would cost its square. */
const SMALL_CROWD = 30;

/** All who look at a match from one place. They share a view and a sequence. */
interface Audience {
  /** Each with the function that takes it out of the attendance. */
  readonly sockets: Map<GameSocket, () => void>;
  view: MatchView;
  /** Where in the history its events have got to. */
  told: number;
  seq: number;
}

interface Deps {
  readonly presence: Presence;
  readonly uptime: Uptime;
}

/** All that viewers are sent of a match goes through here: each audience gets only what follows from its own view. */
export class Audiences {
  /** What `Presence` calls the places at this match. */
  readonly topics: readonly string[];
  readonly #id: string;
  readonly #history: MatchHistory;
  readonly #openedAt: number;
  readonly #deps: Deps;
  readonly #byViewer = new Map<Viewer, Audience>();
  /** The sockets of this node that count at each place. */
  readonly #present = new Map<Viewer, number>();
  readonly #occupancy = new Map<string, Occupancy>();

  constructor(id: string, history: MatchHistory, openedAt: number, deps: Deps) {
    this.#id = id;
    this.#history = history;
    this.#openedAt = openedAt;
    this.#deps = deps;
    const seats = Array.from({ length: gameOf(history.match).seats }, (_, seat) => seat);
    this.topics = [...seats, 'spectator' as const].map((viewer) => placeAt(id, viewer));
  }

  isEmpty(): boolean {
    return this.#byViewer.size === 0;
  }

  attendance(): Attendance {
    const away: Record<Seat, number> = {};
    const { players, startedAt = this.#openedAt } = this.#history.match;
    players.forEach(({ bot }, seat) => {
      // Absence before the game began does not count towards a claim.
      if (!bot && this.#count(seat) === 0)
        away[seat] = Math.max(startedAt, this.#occupancy.get(placeAt(this.#id, seat))?.lastSeen ?? 0);
    });
    return { now: this.#deps.uptime.now(), watching: this.#count('spectator'), away };
  }

  /** Learns who is at the match on other nodes. */
  async readAttendance(): Promise<void> {
    this.noteOccupancy(await this.#deps.presence.read(this.topics));
  }

  noteOccupancy(occupancy: ReadonlyMap<string, Occupancy>): void {
    for (const topic of this.topics) {
      const found = occupancy.get(topic);
      const lastSeen = Math.max(
        found?.lastSeen ?? this.#openedAt,
        this.#occupancy.get(topic)?.lastSeen ?? this.#openedAt,
      );
      this.#occupancy.set(topic, { elsewhere: found?.elsewhere ?? 0, lastSeen });
    }
  }

  /** A guest who looks from the spectators' place is still at their own `seats`. */
  admit(socket: GameSocket, viewer: Viewer, seats: readonly Seat[]): Omit<ViewerState, 'seats' | 'chat'> {
    const { events: chronicle, until: told } = this.#history.eventsFor(viewer);
    const audience = this.#byViewer.get(viewer) ?? {
      sockets: new Map(),
      view: this.#history.viewFor(viewer),
      told,
      seq: 0,
    };
    if (!audience.sockets.has(socket)) {
      this.dismiss(socket);
      this.#byViewer.set(viewer, audience);
      audience.sockets.set(socket, this.#attend(viewer === 'spectator' ? [viewer, ...seats] : [viewer]));
    }
    return {
      match: this.#id,
      viewer,
      seq: audience.seq,
      view: audience.view,
      chronicle,
      ...this.attendance(),
    };
  }

  dismiss(socket: GameSocket): void {
    for (const [viewer, { sockets }] of this.#byViewer) {
      const leave = sockets.get(socket);
      if (!leave) continue;
      sockets.delete(socket);
      if (sockets.size === 0) this.#byViewer.delete(viewer);
      leave();
    }
  }

  /** Brings every audience up to the history, which hold only what is saved. */
  show(known: KnownDiffs = new Map()): void {
    for (const [viewer, audience] of this.#byViewer) {
      const view = this.#history.viewFor(viewer);
      const patch = diff(audience.view, view, known);
      const { events, until } = this.#history.eventsFor(viewer, audience.told);
      audience.told = until;
      if (!patch && events.length === 0) continue;
      audience.view = view;
      audience.seq += 1;
      sendToAll(audience.sockets.keys(), 'update', {
        match: this.#id,
        seq: audience.seq,
        events,
        patch: patch ?? {},
      });
    }
  }

  pulse(): void {
    const attendance = this.attendance();
    for (const { sockets, seq } of this.#byViewer.values())
      sendToAll(sockets.keys(), 'pulse', { match: this.#id, seq, ...attendance });
  }

  /** Takes attendance after another node has announced a change. */
  async recount(): Promise<void> {
    const { away, watching } = this.attendance();
    await this.readAttendance();
    const after = this.attendance();
    if (diff(away, after.away) || (watching !== after.watching && after.watching <= SMALL_CROWD))
      this.pulse();
  }

  /** Counts a socket at some places. Returns the function that takes it away. */
  #attend(places: readonly Viewer[]): () => void {
    const exits = places.map((place) => this.#deps.presence.enter(placeAt(this.#id, place)));
    this.#tally(places, 1);
    return () => {
      for (const exit of exits) exit();
      for (const topic of places.map((place) => placeAt(this.#id, place)))
        this.#occupancy.set(topic, {
          elsewhere: this.#occupancy.get(topic)?.elsewhere ?? 0,
          lastSeen: this.#deps.uptime.now(),
        });
      this.#tally(places, -1);
    };
  }

  #tally(places: readonly Viewer[], change: number): void {
    for (const place of places) this.#present.set(place, (this.#present.get(place) ?? 0) + change);
    if (places.some((place) => this.#count(place) <= (place === 'spectator' ? SMALL_CROWD : 1))) this.pulse();
  }

  #count(viewer: Viewer): number {
    return (
      (this.#present.get(viewer) ?? 0) + (this.#occupancy.get(placeAt(this.#id, viewer))?.elsewhere ?? 0)
    );
  }
}
