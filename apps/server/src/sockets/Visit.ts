import {
  type Answer,
  fail,
  matchSchema,
  parse,
  saySchema,
  seekSchema,
  watchSchema,
} from '@lairlands/protocol';
import { LOBBY_ROOM } from '../lobby/LobbyBell.ts';
import type { LiveMatch } from '../matches/LiveMatch.ts';
import { Queue } from '../Queue.ts';
import type { Services } from '../Services.ts';
import type { GameSocket } from './GameSocket.ts';
import { giveCommand } from './giveCommand.ts';

export type Reply = (answer: Answer) => void;

/** In events. A match that is played for its own sake seldom has as many. */
const LONG_CHRONICLE = 2000;

const DONE = { ok: true } as const;

/** What one socket asks for, from connecting to leaving. */
export class Visit {
  readonly #socket: GameSocket;
  readonly #services: Services;
  readonly #watched = new Map<string, LiveMatch>();
  /** Keeps a quick `unwatch` from overtaking the `watch` before it, and so on. */
  readonly #queue = new Queue();

  constructor(socket: GameSocket, services: Services) {
    this.#socket = socket;
    this.#services = services;
  }

  async handle(event: unknown, message: unknown, reply: Reply): Promise<void> {
    const { data } = this.#socket;
    const allowed = this.#services.guards.command(data);
    // It waits for nothing, so that a slow store is not taken for a dead network.
    if (event === 'ping') return reply(DONE);
    if (event === 'command')
      return reply((await allowed) ?? (await giveCommand(this.#services, data, message)));
    await this.#queue.run(async () => {
      const answer = (await allowed) ?? (await this.#answer(event, message, reply));
      if (answer) reply(answer);
    });
  }

  end(): Promise<void> {
    return this.#queue.run(async () => {
      for (const live of this.#watched.values()) live.unwatch(this.#socket);
      await this.#services.quickMatch.unseek(this.#socket);
    });
  }

  async #answer(event: unknown, message: unknown, reply: Reply): Promise<Answer | undefined> {
    switch (event) {
      case 'watch':
        return this.#watch(message, reply);
      case 'unwatch':
        return this.#unwatch(message);
      case 'say':
        return this.#say(message);
      case 'seek':
        return this.#seek(message);
      case 'unseek':
        await this.#services.quickMatch.unseek(this.#socket);
        return DONE;
      case 'watchLobby':
        await this.#socket.join(LOBBY_ROOM);
        return DONE;
      case 'unwatchLobby':
        await this.#socket.leave(LOBBY_ROOM);
        return DONE;
      default:
        return fail('unknownEvent');
    }
  }

  /** A sight is handed over at once, not returned, so that no update can come before it. */
  async #watch(message: unknown, reply: Reply): Promise<Answer | undefined> {
    const { matches, guards, pacer } = this.#services;
    const request = parse(watchSchema, message);
    if (!request.ok) return request;
    const { match, as } = request.value;
    if (!this.#watched.has(match) && this.#watched.size >= guards.limits.tablesPerSocket)
      return fail('tooManyTables');
    const live = await matches.find(match);
    if (!live) return fail('unknownMatch');
    const long = live.length >= LONG_CHRONICLE;
    const refusal = long && (await guards.longChronicle(this.#socket.data, live.length));
    if (refusal) return refusal;
    const enter = async (): Promise<void> => {
      // A match that nobody watched may have left memory during the wait.
      const found = (await matches.find(match)) ?? live;
      this.#watched.set(match, found);
      await found.watch(this.#socket, as, (sight) => reply({ ok: true, ...sight }));
    };
    await (long ? pacer.run(async () => (this.#socket.connected ? enter() : undefined)) : enter());
    return undefined;
  }

  #unwatch(message: unknown): Answer {
    const request = parse(matchSchema, message);
    if (!request.ok) return request;
    this.#watched.get(request.value.match)?.unwatch(this.#socket);
    this.#watched.delete(request.value.match);
    return DONE;
  }

  async #say(message: unknown): Promise<Answer> {
    const request = parse(saySchema, message);
    if (!request.ok) return request;
    const live = this.#watched.get(request.value.match);
    if (!live) return fail('notWatching');
    const refusal = await this.#services.guards.chat(this.#socket.data);
    if (refusal) return refusal;
    await live.refresh();
    await live.chat.say(this.#socket.data, request.value.id, request.value.text);
    this.#services.quota.charge(this.#socket.data, Buffer.byteLength(request.value.text));
    return DONE;
  }

  async #seek(message: unknown): Promise<Answer> {
    const { guards, quickMatch } = this.#services;
    const request = parse(seekSchema, message);
    if (!request.ok) return request;
    const refusal =
      (await quickMatch.whyWait(this.#socket.data.ids)) ?? (await guards.newMatch(this.#socket.data, false));
    if (!refusal) await quickMatch.seek(this.#socket, request.value.mode);
    return refusal ?? DONE;
  }
}
