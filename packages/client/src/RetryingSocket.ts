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
const RETRY_TOO_FAST_MS = 5000;
const FRAMING_BYTES = 64;
const UTF8 = new TextEncoder();

/** A socket on which a question is asked again, across reconnections, until it is answered. */
export class RetryingSocket {
  /** @internal The published types leave it out, since they come without socket.io's. */
  readonly socket: Socket<ServerEvents>;
  readonly #unsent = new Set<(refusal?: Refused) => void>();
  readonly #onTrouble: (refusal?: Refused) => void;
  #unanswered = 0;
  #troubled = false;
  /** The answer to every question, once it is closed. */
  #closed: Refused | undefined;

  /**
   * `onTrouble` hears when the server starts to fail questions that are then asked again, and when it stops.
   * @internal
   */
  constructor(socket: Socket<ServerEvents>, onTrouble: (refusal?: Refused) => void) {
    this.#onTrouble = onTrouble;
    this.socket = socket;
  }

  awaitsAnswer(): boolean {
    return this.#unanswered > 0;
  }

  /**
   * Answers by callback: with a promise, an update that follows the answer could be handled first.
   * An `insistent` question is not put off by a limit. Returns the function that stops asking.
   */
  ask<E extends keyof ClientEvents>(
    event: E,
    message: Question<E>[0],
    answer: Question<E>[1],
    insistent = false,
  ): () => void {
    const reply = answer as (answer: Answer) => void;
    // The server would close the socket on it, and it would be sent again without end.
    const tooLarge = UTF8.encode(JSON.stringify(message)).length > LIMITS.messageBytes - FRAMING_BYTES;
    // Once a question may have been heard, only the match itself can say what came of it.
    let inDoubt = insistent;
    let stopped = false;

    const hear = (error: Error | null, result: Answer): void => {
      this.#unanswered--;
      if (stopped) return;
      const refusal = error || result.ok ? undefined : result;
      const code = refusal?.code;
      const unsettled =
        code === 'unsure' ||
        code === 'serverFault' ||
        (inDoubt && (code === 'tooFast' || code === 'notSaved'));
      if (!error && unsettled !== this.#troubled) this.#onTrouble(unsettled ? refusal : undefined);
      if (!error) this.#troubled = unsettled;
      if (!error && !unsettled) return void reply(result);
      inDoubt = true;
      if (error) attempt();
      else setTimeout(attempt, code === 'tooFast' ? RETRY_TOO_FAST_MS : RETRY_MS);
    };
    const attempt = (refusal?: Refused): void => {
      if (stopped) return;
      if (tooLarge || this.#closed) queueMicrotask(() => reply(this.#closed ?? fail('tooLarge')));
      else if (refusal && !inDoubt) reply(refusal);
      else if (!this.socket.connected) this.#unsent.add(attempt);
      else {
        this.#unanswered++;
        // A timeout or a dropped connection is an error. Asking again is safe: commands carry an id.
        (this.socket.timeout(ANSWER_TIMEOUT_MS) as Socket).emit<string>(event, message, hear);
      }
    };
    attempt();
    return () => {
      stopped = true;
    };
  }

  /** Asks on this connection and every later one, for what the server forgets when a socket closes. */
  keepAsking<E extends keyof ClientEvents>(
    event: E,
    message: Question<E>[0],
    answer: Question<E>[1],
  ): () => void {
    let stop = this.ask(event, message, answer);
    const again = (): void => {
      stop();
      stop = this.ask(event, message, answer);
    };
    this.socket.on('disconnect', again);
    return () => {
      stop();
      this.socket.off('disconnect', again);
    };
  }

  /** Sends what waited for a connection, or tells it why there will be none. */
  flush(refusal?: Refused): void {
    const attempts = [...this.#unsent];
    this.#unsent.clear();
    for (const attempt of attempts) attempt(refusal);
  }

  close(reason: Refused = fail('unreachable')): void {
    this.#closed = reason;
    this.socket.close();
    this.flush();
  }
}
