import { type Answer, type ClientEvents, fail } from '@lairlands/protocol';
import type { RateLimits } from '../guards/RateLimits.ts';
import type { GameSocket } from '../guests/GameSocket.ts';
import type { LiveMatch } from '../matches/LiveMatch.ts';
import { Queue } from '../platform/Queue.ts';

export type Reply = (answer: Answer) => void;

/** A handler returns its answer. One that must answer before anything else is sent calls `reply`, and returns nothing. */
type Handler = (message: unknown, session: SocketSession, reply: Reply) => Promise<Answer | undefined>;

/** One for each event of the protocol but `ping`, which the session answers itself. */
export type Handlers = Readonly<Record<Exclude<keyof ClientEvents, 'ping'>, Handler>>;

export const DONE = { ok: true } as const;

/** One socket, from connecting to leaving. It hands each event to its handler, within the rate limit. */
export class SocketSession {
  readonly socket: GameSocket;
  readonly watched = new Map<string, LiveMatch>();
  readonly #handlers: Handlers;
  readonly #rates: RateLimits;
  /** Keeps a quick `unwatch` from overtaking the `watch` before it, and so on. */
  readonly #queue = new Queue();
  /** A verdict that waits for Redis must not let the next command overtake its own. */
  readonly #verdicts = new Queue();

  constructor(socket: GameSocket, handlers: Handlers, rates: RateLimits) {
    this.socket = socket;
    this.#handlers = handlers;
    this.#rates = rates;
  }

  /** A sender may give anything as the name of an event. */
  knownEvent(name: unknown): keyof ClientEvents | undefined {
    const known = typeof name === 'string' && (name === 'ping' || Object.hasOwn(this.#handlers, name));
    return known ? (name as keyof ClientEvents) : undefined;
  }

  async handle(event: keyof ClientEvents | undefined, message: unknown, reply: Reply): Promise<void> {
    const asked = this.#rates.command(this.socket.data);
    const verdict = this.#verdicts.run(() => asked);
    // It waits for nothing, so that a slow store is not taken for a dead network.
    if (event === 'ping') return reply(DONE);
    const run = async (): Promise<void> => {
      const answer =
        (await verdict) ?? (event ? await this.#handlers[event](message, this, reply) : fail('unknownEvent'));
      if (answer) reply(answer);
    };
    // A command waits only in the queue of its own match.
    await (event === 'command' ? run() : this.#queue.run(run));
  }

  end(): Promise<void> {
    return this.#queue.run(async () => {
      for (const live of this.watched.values()) live.unwatch(this.socket);
      await this.#handlers.unseek({}, this, () => {});
    });
  }
}
