import {
  type Answer,
  type ClientEvents,
  fail,
  LIMITS,
  type Refused,
  type ServerEvents,
} from '@lairlands/protocol';
import type { Socket } from 'socket.io-client';

type Question<E extends keyof ClientEvents> = Parameters<ClientEvents[E]>;

const ANSWER_TIMEOUT_MS = 8000;
const RETRY_MS = 500;
const FRAMING_BYTES = 64;

/** The refusal that settles nothing: a command may have been saved, and a table without a sight is dead. */
const ASK_AGAIN: Partial<Record<keyof ClientEvents, Refused['code']>> = {
  command: 'unsure',
  watch: 'serverFault',
};

/** A socket on which a question is asked again, across reconnections, until it is answered. */
export class Line {
  readonly socket: Socket<ServerEvents>;
  readonly #unsent = new Set<() => void>();
  #closed = false;

  constructor(socket: Socket<ServerEvents>) {
    this.socket = socket;
  }

  /** Answers by callback: with a promise, an update that follows the answer could be handled first. */
  ask<E extends keyof ClientEvents>(event: E, message: Question<E>[0], answer: Question<E>[1]): void {
    const reply = answer as (answer: Answer) => void;
    // The server would close the socket on it, and it would be sent again without end.
    const tooLarge = new Blob([JSON.stringify(message)]).size > LIMITS.messageBytes - FRAMING_BYTES;
    const attempt = (): void => {
      if (tooLarge || this.#closed) queueMicrotask(() => reply(fail(tooLarge ? 'tooLarge' : 'unreachable')));
      else if (!this.socket.connected) this.#unsent.add(attempt);
      else {
        // A timeout or a dropped connection is an error. Asking again is safe: commands carry an id.
        const socket: Socket = this.socket.timeout(ANSWER_TIMEOUT_MS);
        socket.emit<string>(event, message, (error: Error | null, result: Answer) => {
          if (error) attempt();
          else if (!result.ok && result.code === ASK_AGAIN[event]) setTimeout(attempt, RETRY_MS);
          else reply(result);
        });
      }
    };
    attempt();
  }

  /** Sends what waited for a connection. */
  flush(): void {
    const attempts = [...this.#unsent];
    this.#unsent.clear();
    for (const attempt of attempts) attempt();
  }

  close(): void {
    this.#closed = true;
    this.socket.close();
    this.flush();
  }
}
