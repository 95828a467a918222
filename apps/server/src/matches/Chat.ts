import { type MatchHistory, seatsOf } from '@lairlands/core';
import { type ChatLine, type ChatRoom, LIMITS } from '@lairlands/protocol';
import type { Relay } from '../cluster/Relay.ts';
import type { Caller } from '../guests/Caller.ts';
import type { GameServer, GameSocket } from '../guests/GameSocket.ts';
import type { Clock } from '../platform/Clock.ts';
import { Queue } from '../platform/Queue.ts';
import { CHAT_ROOMS, type StoredLine } from '../store/ChatStore.ts';
import type { GuestIds } from '../store/GuestStore.ts';
import type { Store } from '../store/Store.ts';
import { idIn, seatsHeld } from './seating.ts';

/** A client that does not know `removed` shows this in the line's place. */
const REMOVED = { name: 'Moderator', text: 'This line was removed.', removed: true } as const;

interface Deps {
  readonly store: Store;
  readonly clock: Clock;
  readonly relay: Relay;
  readonly io: GameServer;
  /** Then not even the lines from before are shown. */
  readonly isOff: boolean;
}

function writersOf(lines: readonly StoredLine[]): string[] {
  return [...new Set(lines.map(({ guest }) => guest))];
}

/** A match's two rooms. A guest's room follows from holding a seat, however they chose to look at the match. */
export class Chat {
  readonly #id: string;
  readonly #history: MatchHistory;
  readonly #deps: Deps;
  readonly #queue = new Queue();
  readonly #sockets = new Set<GameSocket>();
  #lines: readonly StoredLine[] = [];
  /** For each guest who has blocked writers of these lines, those writers. */
  #blocked = new Map<string, string[]>();

  constructor(id: string, history: MatchHistory, deps: Deps) {
    this.#id = id;
    this.#history = history;
    this.#deps = deps;
  }

  get lastLine(): number {
    return this.#lines.at(-1)?.number ?? 0;
  }

  hasLinesBy(ids: GuestIds): boolean {
    return this.#lines.some(({ guest }) => ids.includes(guest));
  }

  /** At the end, the players get what the spectators said. */
  roomsOpenTo(ids: GuestIds): readonly ChatRoom[] {
    const own = this.#roomOf(ids);
    return own === 'players' && this.#history.match.outcome ? CHAT_ROOMS : [own];
  }

  /** Gives the lines so far. */
  admit(socket: GameSocket): ChatLine[] {
    this.#sockets.add(socket);
    return this.#readable(this.#standing(), socket.data);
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
    relay.tell(this.#id, { type: 'chat' });
    await this.catchUp();
  }

  /** Reads the new lines, who has blocked whom, and which lines have gone with their writer's account. */
  catchUp(): Promise<void> {
    return this.#queue.run(async () => {
      const fresh = await this.#read(this.lastLine);
      const gone = await this.#gone();
      const kept = this.#lines.map((line) => gone.find(({ number }) => number === line.number) ?? line);
      await this.#keep([...kept, ...fresh]);
      this.#tell([...gone, ...fresh.filter(({ text }) => text)]);
    });
  }

  /** Reads all again, after a line was removed or a writer renamed, and sends the lines that are not as they were. */
  revise(): Promise<void> {
    return this.#queue.run(async () => {
      const [before, lines] = [this.#lines, await this.#read(0)];
      // A screen that has been open for long holds more lines than are kept here.
      const removed = await this.#deps.store.chat.removedIn(this.#id);
      await this.#keep(lines);
      const isKnown = ({ number, name }: StoredLine): boolean =>
        before.some((line) => line.number === number && line.name === name);
      this.#tell([...removed, ...lines.filter((line) => line.text && !isKnown(line))]);
    });
  }

  openToPlayers(): void {
    const players = [...this.#sockets].filter(({ data }) => this.#roomOf(data.ids) === 'players');
    this.#tell(
      this.#standing().filter(({ room }) => room === 'spectators'),
      players,
    );
  }

  async #read(after: number): Promise<StoredLine[]> {
    const { store } = this.#deps;
    const lines = await store.chat.after(this.#id, after);
    if (after > 0 || lines.length === 0) return lines;
    const names = await store.erasures.namesToCome(writersOf(lines));
    return lines.map((line) => ({ ...line, name: names.get(line.guest) ?? line.name }));
  }

  async #gone(): Promise<StoredLine[]> {
    const standing = new Set(this.#standing().map(({ number }) => number));
    const removed = standing.size > 0 ? await this.#deps.store.chat.removedIn(this.#id) : [];
    return removed.filter(({ number }) => standing.has(number));
  }

  async #keep(all: readonly StoredLine[]): Promise<void> {
    if (all.length === 0) return;
    const blocks = await this.#deps.store.blocks.against(writersOf(all));
    this.#blocked = new Map();
    for (const { blocker, blocked } of blocks)
      this.#blocked.set(blocker, [...(this.#blocked.get(blocker) ?? []), blocked]);
    this.#lines = CHAT_ROOMS.flatMap((room) =>
      all.filter((line) => line.room === room).slice(-LIMITS.chatHistory),
    ).sort((one, other) => one.number - other.number);
  }

  #standing(): StoredLine[] {
    return this.#lines.filter(({ text }) => text);
  }

  #tell(news: readonly StoredLine[], sockets: Iterable<GameSocket> = this.#sockets): void {
    if (news.length === 0) return;
    // Those who read the same are sent one packet.
    const alike = new Map<string, { reader: Caller; ids: string[] }>();
    for (const { id, data: reader } of sockets) {
      const key = this.#blocked.has(reader.guest) ? reader.guest : this.#roomOf(reader.ids);
      const group = alike.get(key) ?? { reader, ids: [] };
      alike.set(key, group);
      group.ids.push(id);
    }
    for (const { reader, ids } of alike.values()) {
      const lines = this.#readable(news, reader);
      if (lines.length > 0) this.#deps.io.to(ids).emit('said', { match: this.#id, lines });
    }
  }

  #readable(lines: readonly StoredLine[], { guest: reader, ids }: Caller): ChatLine[] {
    const rooms = this.#deps.isOff ? [] : this.roomsOpenTo(ids);
    const blocked = this.#blocked.get(reader) ?? [];
    return lines
      .filter(({ room, guest }) => rooms.includes(room) && !blocked.includes(guest))
      .map(({ guest, ...line }) => {
        if (!line.text) return { ...line, ...REMOVED };
        return {
          ...line,
          seat: line.room === 'players' ? seatsOf(this.#history.match, guest)[0] : undefined,
        };
      });
  }

  #roomOf(ids: GuestIds): ChatRoom {
    return seatsHeld(this.#history.match, ids).length > 0 ? 'players' : 'spectators';
  }
}
