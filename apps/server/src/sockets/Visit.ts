import {
  type Answer,
  commandSchema,
  envelopeSchema,
  fail,
  matchSchema,
  parse,
  watchSchema,
} from '@lairlands/protocol';
import type { LiveMatch } from '../matches/LiveMatch.ts';
import type { Matches } from '../matches/Matches.ts';
import { Queue } from '../Queue.ts';
import type { GameSocket } from './GameSocket.ts';

export type Reply = (answer: Answer) => void;

/** What one socket asks for, from connecting to leaving. */
export class Visit {
  readonly #socket: GameSocket;
  readonly #matches: Matches;
  readonly #watched = new Map<string, LiveMatch>();
  /** Keeps a quick `unwatch` from overtaking the `watch` before it. */
  readonly #queue = new Queue();

  constructor(socket: GameSocket, matches: Matches) {
    this.#socket = socket;
    this.#matches = matches;
  }

  async handle(event: unknown, message: unknown, reply: Reply): Promise<void> {
    if (event === 'command') reply(await this.#command(message));
    else if (event === 'watch') await this.#queue.run(() => this.#watch(message, reply));
    else if (event === 'unwatch') reply(await this.#queue.run(async () => this.#unwatch(message)));
    else reply(fail('unknownEvent'));
  }

  end(): Promise<void> {
    return this.#queue.run(async () => {
      for (const live of this.#watched.values()) live.gallery.dismiss(this.#socket);
    });
  }

  async #command(message: unknown): Promise<Answer> {
    const envelope = parse(envelopeSchema, message);
    if (!envelope.ok) return envelope;
    const { match, id, seat } = envelope.value;
    const live = await this.#matches.find(match);
    if (!live) return fail('unknownMatch');
    const command = parse(commandSchema(live.match.mode), envelope.value.command);
    if (!command.ok) return command;
    const { guest } = this.#socket.data;
    return live.submit({ guest: guest.id, name: guest.name, seat }, id, command.value);
  }

  async #watch(message: unknown, reply: Reply): Promise<void> {
    const request = parse(watchSchema, message);
    if (!request.ok) return reply(request);
    const live = await this.#matches.find(request.value.match);
    if (!live) return reply(fail('unknownMatch'));
    this.#watched.set(live.id, live);
    await live.watch(this.#socket, request.value.as, (sight) => reply({ ok: true, ...sight }));
  }

  #unwatch(message: unknown): Answer {
    const request = parse(matchSchema, message);
    if (!request.ok) return request;
    this.#watched.get(request.value.match)?.gallery.dismiss(this.#socket);
    this.#watched.delete(request.value.match);
    return { ok: true };
  }
}
