import type { Socket } from 'socket.io-client';

const TICK_MS = 500;
const ANSWER_MS = 3000;
const LONGEST_ANSWER_MS = 48_000;

/**
 * Notices a connection that has died without a word, which socket.io takes 45 seconds to do.
 * It counts ticks and not time, so that a tab that was frozen or busy first reads what came meanwhile.
 */
export class Watchdog {
  readonly #socket: Socket;
  readonly #patience: () => number;
  readonly #onDead: () => void;
  #silence = 0;
  #age = 0;
  #pingedAt: number | undefined;
  #answerMs = ANSWER_MS;

  /** `patience` says how long a silence is natural at the moment. After that, a ping must be answered. */
  constructor(socket: Socket, patience: () => number, onDead: () => void) {
    this.#socket = socket;
    this.#patience = patience;
    this.#onDead = onDead;
    let timer: ReturnType<typeof setInterval> | undefined;
    socket.io.on('packet', () => this.#heard());
    socket.on('connect', () => {
      this.#age = 0;
      timer = setInterval(() => this.#tick(), TICK_MS);
    });
    socket.on('disconnect', () => clearInterval(timer));
  }

  #heard(): void {
    this.#silence = 0;
    this.#pingedAt = undefined;
  }

  #ping(): void {
    this.#socket.emit('ping', {}, () => {
      this.#answerMs = ANSWER_MS;
    });
  }

  #tick(): void {
    this.#silence += TICK_MS;
    this.#age += TICK_MS;
    // A busy connection is never silent, and would otherwise keep the long wait of its last trouble.
    if (this.#answerMs > ANSWER_MS && this.#age === this.#answerMs) this.#ping();
    if (this.#pingedAt === undefined) {
      if (this.#silence < this.#patience()) return;
      this.#pingedAt = this.#silence;
      this.#ping();
    } else if (this.#silence - this.#pingedAt >= this.#answerMs) {
      // On a slow line the answer may only be stuck behind a large message, which must get its chance.
      this.#answerMs = Math.min(LONGEST_ANSWER_MS, 2 * this.#answerMs);
      this.#onDead();
    }
  }
}
